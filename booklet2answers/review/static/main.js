// The list of puzzles, the heading with its doubts, and the keys that work anywhere.

import { cellOf } from "./addresses.js";
import { moveTo } from "./board.js";
import { byId, element, rebuild } from "./dom.js";
import { showDraft } from "./figures.js";
import { showInspector } from "./inspector.js";
import { showLists } from "./lists.js";
import { openLocator } from "./locator.js";
import { showCursor, showPictures, zoom } from "./pictures.js";
import { change, edit, events, send, state, valueAt } from "./store.js";

const GROUPS = { doubt: "To look at", quiet: "Not solved", good: "Solved" };
const HIDDEN_COOKIE = "booklet2answers-solutions=hidden"; // a cookie outlives the port, which changes from run to run
const bookmark = JSON.parse(sessionStorage.getItem("bookmark")) ?? {}; // where the person was, before a reload
let shownGrid = null;
let order = []; // of the list when this puzzle was opened: mending it moves it, but not the way on

async function open(id) {
  await send(`puzzles/${id}`);
  byId("board").focus({ preventScroll: true });
}

function listEntry({ id, index, label, title, status, tone, checked, page }) {
  const name = element("span", { title }, element("b", {}, label), ` ${title}`);
  const facts = element("small", {}, `${status}, page ${page}${checked ? ", checked" : ""}`);
  const button = element("button", { id: `open-${index}`, className: `${tone}${checked ? " checked" : ""}`, onclick: () => open(id) }, name, facts);
  button.setAttribute("aria-current", id === state.current?.id);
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
  const { label, title, status, tone, page, points, key, url, penpa, doubts, notes, checked, puzzle } = state.current;
  const facts = `page ${page}${points === null ? "" : `, ${points} points`}`;
  Object.entries({ label, title, status, facts, key }).forEach(([id, text]) => (byId(id).textContent = text));
  byId("status").className = `pill ${tone}`;
  byId("key").hidden = !key;
  Object.assign(byId("link"), { href: url ?? "", hidden: !url });
  Object.assign(byId("penpa"), { href: penpa ?? "", hidden: !penpa });
  Object.assign(byId("checked"), { checked, disabled: !puzzle });
  byId("locate").classList.toggle("primary", !puzzle);
  byId("remarks").replaceChildren(...doubts.map(doubtEntry), ...notes.map((note) => element("li", { className: "note" }, note)));
}

// On another puzzle, or another grid, the cursor starts at the first doubt.
function resetCursor() {
  const { id, index, puzzle, doubts } = state.current;
  const grid = String([id, puzzle?.rows, puzzle?.cols]);
  if (grid === shownGrid) return;
  const marked = !shownGrid && bookmark.id === id && bookmark.cursor;
  [shownGrid, order] = [grid, state.puzzles];
  Object.assign(state, { cursor: [0, 0], draft: null });
  const start = puzzle && (marked || doubts.flatMap((doubt) => doubt.places).map(cellOf).find(Boolean));
  if (start) moveTo(...start);
  byId(`open-${index}`).scrollIntoView({ block: "nearest" });
}

function showAtCursor() {
  [showCursor, showDraft, showInspector].forEach((show) => show());
  sessionStorage.setItem("bookmark", JSON.stringify({ id: state.current.id, cursor: state.cursor }));
}

function showAll() {
  showList();
  byId("puzzle").hidden = !state.current;
  if (state.current) [resetCursor, showHeading, showPictures, showAtCursor, showLists].forEach((show) => show());
}

// After the last doubtful puzzle is mended come any that were passed over.
function openNeighbour(offset) {
  const at = order.findIndex(({ id }) => id === state.current?.id);
  const isMended = order[at]?.tone === "doubt" && state.current.tone !== "doubt";
  const passedOver = offset > 0 && isMended && order[at + 1]?.tone !== "doubt" && state.puzzles.find(({ tone }) => tone === "doubt");
  const neighbour = passedOver || order[at + offset];
  if (neighbour) open(neighbour.id);
}

function showKeys() {
  const entry = ({ key, name }) => [element("dt", {}, key === " " ? "Space" : key), element("dd", {}, name.toLowerCase())];
  byId("kind-keys").replaceChildren(...state.kinds.filter(({ key }) => key).flatMap(entry));
}

document.onkeydown = (event) => {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (event.target.dataset.typing || (event.target.commit && !isShortcut) || byId("locator").open) return;
  const shortcuts = { z: () => byId("undo").click(), Enter: () => byId("checked").click() };
  const plain = { "[": () => openNeighbour(-1), "]": () => openNeighbour(1), "+": () => zoom(1), "-": () => zoom(-1) };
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
showKeys();
if (state.puzzles.length) open((state.puzzles.find(({ id }) => id === bookmark.id) ?? state.puzzles[0]).id);
