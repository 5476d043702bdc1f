// Controls for whatever can stand at the cursor. Those that the genre uses come first.

import { ARROW_KEYS, STEPS, borderPlace, isCell, isOutside, step } from "./board.js";
import { byId, element, field, foldable, rebuild, setPicture, textBox, toggle } from "./dom.js";
import { change, cycle, edit, state, uses, valueAt } from "./store.js";

const ARROWS = { top: "↑", bottom: "↓", left: "←", right: "→" };
const DOTS = { "": "·", black: "●", white: "○" };
const DOT_NAMES = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

const choices = (buttons, className = "") => element("div", { className: `choices ${className}` }, buttons);

function oneOf(place, contents) {
  const buttons = Object.entries(contents).map(([value, content]) => {
    const title = value.replaceAll("-", " ");
    return toggle(`${place[0]}-${value}`, content, valueAt(...place) === value, () => cycle(place, [value]), title);
  });
  return choices(buttons);
}

const flag = (place, text, id = place[0]) => toggle(id, text, Boolean(valueAt(...place)), () => cycle(place));

function textAt(id, place, title) {
  return textBox("input", { id, title, value: valueAt(...place) }, (value) => change([[...place, value]]));
}

// Enter and the up and down keys hand the keyboard back to the grid; so do left and right at the ends of the text.
function clueBox(place) {
  const box = textAt("clue", place, "Clue: several items are separated by spaces");
  box.addEventListener("keydown", (event) => {
    const side = ARROW_KEYS[event.key];
    const staysInText = { left: box.selectionStart > 0, right: box.selectionEnd < box.value.length }[side];
    if (staysInText || event.ctrlKey || !(side || ["Enter", "Escape"].includes(event.key))) return;
    event.preventDefault();
    byId("board").focus({ preventScroll: true });
    if (side) step(side);
  });
  return box;
}

function markField(name, row, col, marks) {
  const icons = marks.map((mark) => [mark, setPicture(element("span"), state.icons[mark])]);
  return marks.length > 0 && field(name, oneOf(["mark", row, col], Object.fromEntries(icons)));
}

function borderField(row, col) {
  const sides = Object.keys(STEPS).filter((side) => borderPlace(row, col, side));
  return field("Border", choices(sides.map((side) => flag(borderPlace(row, col, side), side, `border-${side}`))));
}

function dotField(row, col) {
  const buttons = DOT_NAMES.map((name, index) => {
    const place = ["dot", 2 * row + Math.floor(index / 3), 2 * col + (index % 3)];
    const value = valueAt(...place);
    return toggle(`dot-${index}`, DOTS[value], Boolean(value), () => cycle(place, ["black", "white"]), `dot at ${name}`);
  });
  return field("Dots", choices(buttons, "dot-pad"));
}

const cutField = (row, col) => field("Outline", choices([toggle("cut", "cut out", !isCell(row, col), () => edit("cut", { row, col }))]));

function cellFields(row, col) {
  const usual = state.current.puzzle.marks;
  const keyMarks = [flag(["key-row", row, 0], "row"), flag(["key-column", 0, col], "column"), flag(["key-dot", row, col], "dot")];
  const fields = [
    [true, field("Clue", clueBox(["text", row, col]))],
    [true, markField("Mark", row, col, usual)],
    [uses("fill"), field("Fill", oneOf(["fill", row, col], { gray: "gray", black: "black" }))],
    [uses("arrow"), field("Arrow", oneOf(["arrow", row, col], ARROWS))],
    [uses("across"), field("Across", textAt("across", ["across", row, col], "Sum across"))],
    [uses("across"), field("Down", textAt("down", ["down", row, col], "Sum down"))],
    [uses("border-right"), borderField(row, col)],
    [uses("dot"), dotField(row, col)],
    [true, field("Key", choices(keyMarks))],
    [false, markField("Marks", row, col, state.marks.filter((mark) => !usual.includes(mark)))],
    [false, cutField(row, col)],
  ];
  const those = (wanted) => fields.filter(([isUsual]) => isUsual === wanted).map(([, control]) => control);
  return [...those(true), foldable("More", false, "", ...those(false))];
}

function position(row, col) {
  const { rows, cols } = state.current.puzzle;
  if (row < 0 || row >= rows) return `${row < 0 ? "Above" : "Below"} column ${col + 1}`;
  if (col < 0 || col >= cols) return `${col < 0 ? "Left" : "Right"} of row ${row + 1}`;
  return `Row ${row + 1}, column ${col + 1}`;
}

export function showInspector() {
  byId("inspector").hidden = !state.current.puzzle;
  if (!state.current.puzzle) return;
  const [row, col] = state.cursor;
  const outside = () => [field("Clue", clueBox(["outside", row, col]))];
  const fields = isOutside(row, col) ? outside() : isCell(row, col) ? cellFields(row, col) : [cutField(row, col)];
  rebuild(byId("inspector"), [element("h3", {}, position(row, col)), ...fields]);
}
