// What mouse and keyboard do on the pictures of the grid.

import { ARROW_KEYS, STEPS, isInFrame, isOnEdges, isOutside, isUsed, placeAround, placeAt } from "./addresses.js";
import { formOf, usualValues } from "./controls.js";
import { byId } from "./dom.js";
import { cancelDraft, finishDraft, toggleInDraft } from "./figures.js";
import { revealCursor } from "./pictures.js";
import { announce, change, cycle, state, valueAt } from "./store.js";

const EDGE_REACH = 0.14; // in cells: how near to a line a click must be to mean that edge

export function moveTo(row, col) {
  if (isOutside(row, col) || isInFrame(row, col)) state.cursor = [row, col];
  announce("move");
  revealCursor();
}

export function step(side) {
  moveTo(state.cursor[0] + STEPS[side][0], state.cursor[1] + STEPS[side][1]);
}

const edgeKinds = () => state.kinds.filter(isOnEdges);

// Where a puzzle has several kinds on its edges, the later is the rarer, and the likelier to be meant.
function editEdge(side, kind = edgeKinds().findLast(isUsed)) {
  const place = kind && isInFrame(...state.cursor) && placeAround(kind, ...state.cursor, side);
  if (!place) return;
  if (formOf(kind) === "text") startTyping("", byId(place.join("_")));
  else cycle(place, usualValues(kind));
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
  moveTo(row, col);
  if (state.draft) toggleInDraft(row, col);
  else if (sides.length === 1 && isInFrame(row, col)) editEdge(sides[0]);
}

// The first kind is set even if it is empty, which says that the place is blank as read.
function emptyCell(row, col) {
  const kinds = state.kinds.filter(({ address }) => address === "cell" || address === "outside");
  const places = kinds.map((kind) => placeAt(kind, row, col)).filter(Boolean);
  change(() => places.filter((place, index) => !index || valueAt(...place)).map((place) => [...place, ""]));
}

function startTyping(text, box = byId("clue")) {
  if (!box?.commit) return;
  box.focus();
  if (text) Object.assign(box, { value: text }).oninput();
  else box.select();
}

function actionFor({ key, shiftKey }) {
  const [row, col] = state.cursor;
  const side = ARROW_KEYS[key];
  if (side && shiftKey && !state.draft) return () => editEdge(side, edgeKinds().findLast(isUsed) ?? edgeKinds()[0]);
  if (side) return () => step(side);
  if (/^[0-9a-z?]$/i.test(key)) return () => startTyping(key);
  if (state.draft) return { " ": () => toggleInDraft(row, col), Enter: finishDraft, Escape: cancelDraft }[key];
  const kind = state.kinds.find((other) => other.key === key);
  if (kind) return () => placeAt(kind, row, col) && cycle(placeAt(kind, row, col), usualValues(kind));
  return { Enter: () => startTyping(), Delete: () => emptyCell(row, col), Backspace: () => emptyCell(row, col) }[key];
}

byId("printed").onclick = byId("read").onclick = onClick;
byId("board").onkeydown = (event) => {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const action = state.current.puzzle && !isShortcut && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
};
