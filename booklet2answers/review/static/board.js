// The two pictures of the grid, and the cursor that mouse and keyboard move over both.

import { byId, setPicture } from "./dom.js";
import { change, cycle, events, state, uses, valueAt } from "./store.js";

export const STEPS = { top: [-1, 0], bottom: [1, 0], left: [0, -1], right: [0, 1] };
export const ARROW_KEYS = { ArrowUp: "top", ArrowDown: "bottom", ArrowLeft: "left", ArrowRight: "right" };
const CELL_LAYERS = ["text", "mark", "fill", "arrow", "across", "down", "key-dot"];
const EDGE_REACH = 0.14; // in cells: how near to a line a click must be to mean its border
const LARGEST_CELL = 64; // in pixels
const WIDE = 1.45; // pictures of this aspect or more stand one above the other
const HEIGHTS = { abreast: 66, stacked: 38 }; // percent of the window

const within = (value, count) => value >= 0 && value < count;

export function isCell(row, col) {
  const { rows, cols, absent } = state.current.puzzle;
  return within(row, rows) && within(col, cols) && !absent.some(([r, c]) => r === row && c === col);
}

export function isOutside(row, col) {
  const { rows, cols } = state.current.puzzle;
  return within(row, rows) ? col === -1 || col === cols : within(col, cols) && (row === -1 || row === rows);
}

export function borderPlace(row, col, side) {
  const [down, across] = STEPS[side];
  if (!isCell(row, col) || !isCell(row + down, col + across)) return null;
  return [down ? "border-below" : "border-right", Math.min(row, row + down), Math.min(col, col + across)];
}

export function moveTo(row, col) {
  const { rows, cols } = state.current.puzzle;
  if (isOutside(row, col) || (within(row, rows) && within(col, cols))) state.cursor = [row, col];
  events.dispatchEvent(new Event("move"));
}

export function step(side) {
  moveTo(state.cursor[0] + STEPS[side][0], state.cursor[1] + STEPS[side][1]);
}

// The cell from which a place is edited, if it is on the grid.
export function cellOf([layer, row, col]) {
  const { rows, cols } = state.current.puzzle;
  if (layer === "dot") return [Math.min(row >> 1, rows - 1), Math.min(col >> 1, cols - 1)];
  const onGrid = [...CELL_LAYERS, "outside", "border-right", "border-below", "key-row", "key-column"];
  return onGrid.includes(layer) ? [row, col] : null;
}

export function showBoard() {
  const { index, comparison, lattice } = state.current;
  const source = `/api/puzzles/${index}/printed.jpg?${new URLSearchParams({ at: [comparison?.view, lattice?.corners, lattice?.rows, lattice?.cols] })}`;
  if (byId("crop").getAttribute("src") !== source) byId("crop").src = source;
  const { trace, rings, unsolved, solved = [], view } = comparison ?? {};
  Object.entries({ trace, rings, unsolved, solved: solved[0], second: solved[1] }).forEach(([id, svg]) => setPicture(byId(id), svg));
  byId("redrawn").hidden = !comparison;
  byId("other").hidden = solved.length < 2;
  byId("board").classList.toggle("editable", Boolean(comparison));
  const [width, height] = view ? [view[2] - view[0], view[3] - view[1]] : [];
  const tallest = byId("board").classList.toggle("stacked", width / height >= WIDE) ? HEIGHTS.stacked : HEIGHTS.abreast;
  for (const stack of byId("board").querySelectorAll(".stack")) {
    stack.style.maxWidth = view ? `min(${LARGEST_CELL * width}px, ${(tallest * width) / height}vh)` : "";
  }
}

export function showCursor() {
  if (!state.current.comparison) return;
  const [left, top, right, bottom] = state.current.comparison.view;
  const [across, down] = [100 / (right - left), 100 / (bottom - top)];
  const [row, col] = state.cursor;
  const box = { left: (col - left) * across, top: (row - top) * down, width: across, height: down };
  for (const cursor of document.querySelectorAll(".cursor")) {
    Object.entries(box).forEach(([name, percent]) => (cursor.style[name] = `${percent}%`));
  }
}

function onClick(event) {
  if (!state.current.comparison) return;
  const [left, top, right, bottom] = state.current.comparison.view;
  const frame = event.currentTarget.getBoundingClientRect();
  const x = left + ((event.clientX - frame.left) / frame.width) * (right - left);
  const y = top + ((event.clientY - frame.top) / frame.height) * (bottom - top);
  const [row, col] = [Math.floor(y), Math.floor(x)];
  const distances = { top: y - row, bottom: row + 1 - y, left: x - col, right: col + 1 - x };
  const sides = Object.keys(distances).filter((side) => distances[side] < EDGE_REACH);
  const border = uses("border-right") && sides.length === 1 && borderPlace(row, col, sides[0]);
  if (border) cycle(border);
  moveTo(row, col);
}

function emptyCell(row, col) {
  const layers = isOutside(row, col) ? ["outside"] : CELL_LAYERS.filter((layer) => layer === "text" || valueAt(layer, row, col));
  change(layers.map((layer) => [layer, row, col, ""]));
}

function startTyping(text) {
  const box = byId("clue");
  if (!box) return;
  box.focus();
  if (text) Object.assign(box, { value: text }).oninput();
  else box.select();
}

function actionFor({ key, shiftKey }) {
  const [row, col] = state.cursor;
  const { rows, cols, marks } = state.current.puzzle;
  const side = ARROW_KEYS[key];
  if (side && shiftKey) return () => borderPlace(row, col, side) && cycle(borderPlace(row, col, side));
  if (side) return () => step(side);
  if (/^[0-9a-z?]$/i.test(key)) return () => startTyping(key);
  const inCell = (action) => () => isCell(row, col) && action();
  return {
    Enter: () => startTyping(),
    Delete: () => emptyCell(row, col),
    Backspace: () => emptyCell(row, col),
    " ": inCell(() => cycle(["mark", row, col], marks.length ? marks : state.marks)),
    "#": inCell(() => cycle(["fill", row, col], ["gray", "black"])),
    ".": inCell(() => cycle(["key-dot", row, col])),
    ">": () => within(row, rows) && cycle(["key-row", row, 0]),
    "|": () => within(col, cols) && cycle(["key-column", 0, col]),
  }[key];
}

byId("printed").onclick = byId("read").onclick = onClick;
byId("board").onkeydown = (event) => {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const action = state.current.puzzle && !isShortcut && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
};
