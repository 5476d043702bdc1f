// Editors for what stands beside the grid: lists, tables and single values; the label and the Answer paragraph.

import { isBesideGrid, isUsed } from "./addresses.js";
import { control, formOf, words } from "./controls.js";
import { button, byId, element, field, foldable, note, once, rebuild, textBox } from "./dom.js";
import { change, cluesIn, edit, state } from "./store.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const extent = (layer, axis) => Math.max(0, ...cluesIn(layer).map((clue) => clue[axis] + 1));
const isInRowsOf = ({ address, goesWith }) => address !== "single" && goesWith;

// A row for each item, with the kinds that go with it, and an empty row to fill in; a table has an empty column too.
function listEditor(kind) {
  const name = words(kind.layer);
  const kinds = [kind, ...state.kinds.filter((other) => isInRowsOf(other) === kind.layer)];
  const count = extent(kind.layer, 1);
  const width = Math.max(extent(kind.layer, 2), 1);
  const remaining = range(count + 1); // until the list is redrawn, its rows move up as removals are sent
  const cell = (each, row, col) => {
    const set = (value) => remaining.includes(row) && change([[each.layer, remaining.indexOf(row), col, value]]);
    const node = control(each, [each.layer, row, col], { title: `${words(each.layer)} ${row + 1}`, set });
    node.classList.toggle("narrow", each !== kind || col === width);
    return node;
  };
  const remove = (row) => {
    const at = remaining.indexOf(row);
    if (at < 0) return;
    remaining.splice(at, 1);
    edit("remove-row", { layers: kinds.map(({ layer }) => layer), row: at });
  };
  const item = (row) => {
    const remover = row < count && button("", "×", once(() => remove(row)), `Remove this ${name}`);
    const spare = kind.address === "table" && cell(kind, row, width);
    return element("div", { className: "row" }, range(width).map((col) => kinds.map((each) => cell(each, row, col))), spare, remover);
  };
  const isDrawn = formOf(kind) === "shape";
  const add = () => change(() => [[kind.layer, extent(kind.layer, 1), 0, "#"]]);
  return [
    element("div", { className: kind.address === "table" ? "" : "items" }, range(isDrawn ? count : count + 1).map(item)),
    isDrawn && button(`add-${kind.layer}`, `Add a ${name}`, add),
    ...kinds.filter((each) => formOf(each) === "text").map((each) => note(`${each.name}: ${each.wanted}.`)),
  ];
}

function sections(kinds, isOpen, className) {
  const singles = kinds.filter(({ address }) => address === "single").map((kind) => field(kind.name, control(kind, [kind.layer, 0, 0])));
  const lists = kinds.filter(({ address }) => address !== "single");
  return [
    ...lists.map((kind) => foldable(kind.name, isOpen, className, ...listEditor(kind))),
    singles.length > 0 && foldable(isOpen ? "Beside the grid" : "Single values", isOpen, className, ...singles),
  ];
}

function answerParagraph() {
  const properties = { id: "answer", title: "Answer paragraph", rows: 6, value: state.current.answer ?? "" };
  return [textBox("textarea", properties, (text) => edit("answer", { text })), note("The page's words on how to form the key.")];
}

function naming() {
  const { printedLabel, added } = state.current;
  const box = textBox("input", { id: "rename", title: "Label", value: printedLabel ?? "" }, (label) => edit("label", { label }));
  return [field("Label", box), added && field("", button("remove", "Remove this puzzle", once(() => edit("remove", {}))))];
}

export function showLists() {
  if (!state.current.puzzle) return rebuild(byId("lists"), []);
  const kinds = state.kinds.filter((kind) => isBesideGrid(kind) && !isInRowsOf(kind));
  rebuild(byId("lists"), [
    ...sections(kinds.filter(isUsed), true, "card"),
    foldable("Answer paragraph", false, "card", ...answerParagraph()),
    foldable("Label", state.current.added, "card", ...naming()),
    foldable("Other clues beside the grid", false, "card", ...sections(kinds.filter((kind) => !isUsed(kind)), false, "")),
  ]);
}
