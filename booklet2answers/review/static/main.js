// The list of puzzles, the heading with its doubts, and the keys that work anywhere.

import { cellOf, moveTo, showBoard, showCursor } from "./board.js";
import { byId, element, rebuild } from "./dom.js";
import { showInspector } from "./inspector.js";
import { showLists } from "./lists.js";
import { openLocator } from "./locator.js";
import { change, edit, events, send, state, valueAt } from "./store.js";

const GROUPS = { doubt: "To look at", quiet: "Not solved", good: "Solved" };
const HIDDEN_COOKIE = "booklet2answers-solutions=hidden"; // a cookie outlives the port, which changes from run to run
let shownGrid = null;

async function open(index) {
  await send(`puzzles/${index}`);
  byId("board").focus({ preventScroll: true });
}

function listEntry({ index, label, title, status, tone, checked, page }) {
  const name = element("span", { title }, element("b", {}, label), ` ${title}`);
  const facts = element("small", {}, `${status}, page ${page}${checked ? ", checked" : ""}`);
  const button = element("button", { id: `open-${index}`, className: `${tone}${checked ? " checked" : ""}`, onclick: () => open(index) }, name, facts);
  button.setAttribute("aria-current", index === state.current?.index);
  return button;
}

function showList() {
  const entries = state.puzzles.flatMap((puzzle, at) => [
    puzzle.tone !== state.puzzles[at - 1]?.tone && element("h3", {}, GROUPS[puzzle.tone]),
    listEntry(puzzle),
  ]);
  rebuild(byId("list"), entries.length ? entries : [element("h3", {}, "No puzzle was found")]);
  const doubtful = state.puzzles.filter((puzzle) => puzzle.tone === "doubt").length;
  byId("tally").textContent = `${state.puzzles.length} listed, ${doubtful || "none"} to look at`;
  byId("undo").disabled = !state.canUndo;
}

function doubtEntry({ text, places, confirmable }) {
  const cells = state.current.puzzle ? places.map(cellOf).filter(Boolean) : [];
  const showNext = () => {
    moveTo(...cells[(cells.findIndex((cell) => String(cell) === String(state.cursor)) + 1) % cells.length]);
    byId("board").focus({ preventScroll: true });
  };
  const confirm = () => change(places.map((place) => [...place, valueAt(...place)]));
  return element(
    "li",
    { className: "doubt-text" },
    element("span", {}, text),
    cells.length > 0 && element("button", { onclick: showNext }, "Show"),
    confirmable && places.length > 0 && state.current.puzzle && element("button", { onclick: confirm }, "Right as read"),
  );
}

function showHeading() {
  const { label, title, status, tone, page, points, key, url, doubts, notes, checked, puzzle } = state.current;
  const facts = `page ${page}${points === null ? "" : `, ${points} points`}`;
  Object.entries({ label, title, status, facts, key }).forEach(([id, text]) => (byId(id).textContent = text));
  byId("status").className = `pill ${tone}`;
  byId("key").hidden = !key;
  Object.assign(byId("link"), { href: url ?? "", hidden: !url });
  Object.assign(byId("checked"), { checked, disabled: !puzzle });
  byId("locate").classList.toggle("primary", !puzzle);
  byId("remarks").replaceChildren(...doubts.map(doubtEntry), ...notes.map((note) => element("li", { className: "note" }, note)));
}

// On another puzzle, or another grid, the cursor starts at the first doubt.
function resetCursor() {
  const { index, puzzle, doubts } = state.current;
  const grid = String([index, puzzle?.rows, puzzle?.cols]);
  if (grid === shownGrid) return;
  shownGrid = grid;
  state.cursor = [0, 0];
  const doubted = puzzle && doubts.flatMap((doubt) => doubt.places).map(cellOf).find(Boolean);
  if (doubted) moveTo(...doubted);
  byId(`open-${index}`).scrollIntoView({ block: "nearest" });
}

function showAtCursor() {
  showCursor();
  showInspector();
}

function showAll() {
  showList();
  byId("puzzle").hidden = !state.current;
  if (state.current) [resetCursor, showHeading, showBoard, showAtCursor, showLists].forEach((show) => show());
}

function openNeighbour(offset) {
  const neighbour = state.puzzles[state.puzzles.findIndex(({ index }) => index === state.current?.index) + offset];
  if (neighbour) open(neighbour.index);
}

document.onkeydown = (event) => {
  if (event.target.dataset.typing || byId("locator").open) return;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const shortcuts = { z: () => byId("undo").click(), Enter: () => byId("checked").click() };
  const plain = { "[": () => openNeighbour(-1), "]": () => openNeighbour(1) };
  const action = (isShortcut ? shortcuts : plain)[event.key];
  if (!action) return;
  event.preventDefault();
  action();
};
events.addEventListener("change", showAll);
events.addEventListener("move", showAtCursor);
byId("undo").onclick = () => send("undo", {});
byId("checked").onchange = ({ target }) => edit("checked", { checked: target.checked });
byId("locate").onclick = () => openLocator(false);
byId("add").onclick = () => openLocator(true);
byId("show-solutions").checked = !document.cookie.includes(HIDDEN_COOKIE);
byId("show-solutions").onchange = ({ target }) => {
  document.cookie = `${HIDDEN_COOKIE}; SameSite=Strict; max-age=${target.checked ? 0 : 365 * 24 * 3600}`;
};

await send("booklet");
if (state.puzzles.length) open(state.puzzles[0].index);
