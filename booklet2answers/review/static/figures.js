// Clues that cover several cells, as a set or along a path. They are drawn by clicking the cells, and saved when done.

import { isCell } from "./addresses.js";
import { control, formOf } from "./controls.js";
import { button, byId, choices, element, field, note, once } from "./dom.js";
import { announce, edit, state } from "./store.js";

const position = (cells, cell) => cells.findIndex((other) => String(other) === String(cell));

function setDraft(draft) {
  state.draft = draft;
  announce("move");
  byId("board").focus({ preventScroll: true });
}

const save = (kind, { replaces = [], cells, label }) => edit("figure", { layer: kind.layer, replaces, cells, label });

export const cancelDraft = () => setDraft(null);

// A draft that is refused stays, to be mended.
export async function finishDraft() {
  document.activeElement.commit?.();
  const { draft } = state;
  if (!draft || draft.isSent) return;
  draft.isSent = true;
  const isSaved = await save(draft.kind, draft);
  draft.isSent = false;
  if (isSaved && state.draft === draft) cancelDraft();
}

// A cell that is already in a path leaves it with all that follows.
export function toggleInDraft(row, col) {
  const { cells, kind } = state.draft;
  const at = position(cells, [row, col]);
  if (at >= 0) cells.splice(at, kind.address === "path" ? cells.length : 1);
  else if (isCell(row, col)) cells.push([row, col]);
  announce("move");
}

export function showDraft() {
  const { cells = [], kind } = state.draft ?? {};
  const [left, top, right, bottom] = state.current.comparison?.view ?? [0, 0, 1, 1];
  const isPath = kind?.address === "path" && cells.length > 0;
  const lines = cells.map(([row, col], index) => (isPath ? `${index ? "L" : "M"}${col + 0.5} ${row + 0.5}` : `M${col} ${row}h1v1h-1z`));
  for (const svg of document.querySelectorAll(".draft")) {
    svg.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    svg.classList.toggle("path", isPath);
    svg.firstChild.setAttribute("d", lines.join(""));
    if (isPath) svg.lastChild.setAttribute("transform", `translate(${cells[0][1] + 0.5} ${cells[0][0] + 0.5})`);
  }
}

const hasLabel = (kind) => formOf(kind) !== "flag";

export function draftFields() {
  const { draft } = state;
  const { kind } = draft;
  const isPath = kind.address === "path";
  const label = hasLabel(kind) && control(kind, [kind.layer], { id: "clue", value: draft.label, set: (value) => (draft.label = value) });
  if (label) label.addEventListener("keydown", ({ key }) => key === "Enter" && finishDraft());
  const done = Object.assign(button("finish", "Done", finishDraft), { className: "primary" });
  return [
    element("h3", {}, `${draft.replaces ? "Change this" : "New"} ${kind.name.toLowerCase()}`),
    note(`Click its cells${isPath ? " in order, from its start" : ""}, or press Space on them. A second click takes a cell away.`),
    label && field("Value", label),
    field("", choices(done, isPath && button("reverse", "Reverse", () => setDraft({ ...draft, cells: draft.cells.toReversed() })), button("abandon", "Cancel", cancelDraft))),
  ];
}

// Those that cover the cell, and a way to start another there.
export function figureField(kind, row, col) {
  const name = kind.name.toLowerCase();
  const here = state.current.puzzle.figures.filter(({ place, cells }) => place[0] === kind.layer && position(cells, [row, col]) >= 0);
  const existing = (figure, index) => {
    const id = `${kind.layer}-${index}`;
    const same = { ...figure, replaces: figure.cells };
    const label = () => control(kind, figure.place, { id, value: figure.label, set: (value) => save(kind, Object.assign(same, { label: value })) });
    const redraw = () => setDraft({ ...same, kind, cells: [...figure.cells] });
    const remove = once(() => save(kind, { ...same, cells: [] }));
    return element("div", { className: "row" }, hasLabel(kind) && label(), button(`change-${id}`, "Cells", redraw, `Change this ${name}`), button(`remove-${id}`, "×", remove, `Remove this ${name}`));
  };
  const start = button(`new-${kind.layer}`, "Draw one from here", () => setDraft({ kind, cells: [[row, col]], label: "" }), `New ${name}`);
  return field(kind.name, element("div", {}, here.map(existing), start));
}
