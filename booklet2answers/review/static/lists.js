// Editors for what stands beside the grid: shapes, words, dominoes, captions, and the Answer paragraph.

import { byId, element, field, foldable, rebuild, textBox, toggle } from "./dom.js";
import { change, cluesIn, edit, isDoubted, state, uses, valueAt } from "./store.js";

const CAPTIONS = { symbols: "Word", range: "Letters", count: "Number" };

const range = (length) => Array.from({ length }, (_, index) => index);
const extent = (layer, axis) => Math.max(0, ...cluesIn(layer).map((clue) => clue[axis] + 1));
const hint = (text) => element("p", { className: "note" }, text);
const row = (...children) => element("div", { className: "row" }, ...children);

function box(place, title, className = "") {
  const properties = { id: place.join("_"), title, value: valueAt(...place), className };
  const input = textBox("input", properties, (value) => change([[...place, value]]));
  input.classList.toggle("doubted", isDoubted(...place));
  return input;
}

// Takes one item out of a list; those after it move up.
function removeButton(layers, index, title) {
  const changes = () => {
    const after = layers.flatMap(cluesIn).filter((clue) => clue[1] >= index);
    const cleared = after.map(([layer, at, col]) => [layer, at, col, ""]);
    return [...cleared, ...after.filter((clue) => clue[1] > index).map(([layer, at, ...rest]) => [layer, at - 1, ...rest])];
  };
  const button = element("button", { title, onclick: () => change(changes) }, "×");
  button.setAttribute("aria-label", title);
  return button;
}

// A shape with a ring of empty cells round it, so that it can grow.
function padded(index) {
  const rows = valueAt("shape", index).split("/").map((line) => `.${line}.`);
  const blank = ".".repeat(rows[0].length);
  return [blank, ...rows, blank].map((line) => [...line]);
}

function shapeEditor(index) {
  const cells = padded(index);
  const flip = (r, c) => {
    const flipped = cells.map((line, y) => line.map((char, x) => (y === r && x === c ? { "#": ".", ".": "#" }[char] : char)));
    change([["shape", index, 0, flipped.map((line) => line.join("")).join("/")]]);
  };
  const buttons = cells.flatMap((line, r) =>
    line.map((char, c) => toggle(`shape_${index}_${r}_${c}`, "", char === "#", () => flip(r, c), `shape ${index + 1}, row ${r}, column ${c}`)),
  );
  const grid = element("div", { className: "shape-cells" }, buttons);
  grid.style.gridTemplateColumns = `repeat(${cells[0].length}, auto)`;
  const controls = row(box(["shape-letter", index, 0], "Letter"), removeButton(["shape", "shape-letter"], index, "Remove this shape"));
  return element("div", { className: isDoubted("shape", index, 0) ? "shape doubted" : "shape" }, grid, controls);
}

function shapes() {
  const add = element("button", { id: "add-shape", onclick: () => change(() => [["shape", extent("shape", 1), 0, "#"]]) }, "Add a shape");
  return [element("div", { className: "shapes" }, cluesIn("shape").map((clue) => shapeEditor(clue[1]))), add];
}

function words() {
  const [rows, cols] = [extent("word", 1), Math.max(extent("word", 2), 2)];
  const line = (r) =>
    row(
      range(cols).flatMap((c) => [box(["word", r, c], "Word"), box(["key-letters", r, c], "Letters in rectangles", "narrow")]),
      removeButton(["word", "key-letters"], r, "Remove this row"),
    );
  return [
    ...range(rows + 1).map(line),
    hint("Beside each word stand its letters in the key's rectangles: 2:5 puts its fifth letter in the second rectangle."),
    field("Boxes", box(["key-rectangles", 0, 0], "Number of rectangles")),
  ];
}

function dominoes() {
  const values = cluesIn("domino").map((clue) => clue[3]);
  const enter = (text) => {
    const typed = text.split(/[\s,]+/).filter(Boolean).map((pair) => pair.replace("-", " "));
    change(range(Math.max(typed.length, extent("domino", 1))).map((index) => ["domino", index, 0, typed[index] ?? ""]));
  };
  const value = values.map((pair) => pair.replace(" ", "-")).join(" ");
  return [textBox("textarea", { id: "dominoes", title: "Dominoes", rows: 4, value }, enter), hint("Such as 0-0 0-1 1-1.")];
}

function options() {
  const present = cluesIn("option").map((clue) => clue[3]);
  const flip = (option) => {
    const wanted = state.options.filter((other) => present.includes(other) !== (other === option));
    change(state.options.map((_, index) => ["option", index, 0, wanted[index] ?? ""]));
  };
  const buttons = state.options.map((option) => toggle(option, option.replaceAll("-", " "), present.includes(option), () => flip(option)));
  return [element("div", { className: "choices" }, buttons)];
}

function answerParagraph() {
  const properties = { id: "answer", title: "Answer paragraph", rows: 6, value: state.current.answer ?? "" };
  return [textBox("textarea", properties, (text) => edit("answer", { text })), hint("The page's words on how to form the key.")];
}

export function showLists() {
  if (!state.current.puzzle) return rebuild(byId("lists"), []);
  const captions = Object.keys(CAPTIONS).filter(uses);
  const caption = (layer) => field(CAPTIONS[layer], box([layer, 0, 0], CAPTIONS[layer]));
  rebuild(byId("lists"), [
    captions.length > 0 && foldable("Beside the grid", true, "card", ...captions.map(caption)),
    uses("shape") && foldable("Shapes", true, "card", ...shapes()),
    uses("word") && foldable("Words", true, "card", ...words()),
    uses("domino") && foldable("Dominoes", true, "card", ...dominoes()),
    uses("option") && foldable("Rule options", true, "card", ...options()),
    foldable("Answer paragraph", false, "card", ...answerParagraph()),
  ]);
}
