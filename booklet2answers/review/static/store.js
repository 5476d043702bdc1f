// The page's state, and its talk with the server.

import { byId, pointerReleased } from "./dom.js";

export const state = { puzzles: [], current: null, cursor: [0, 0], draft: null };
export const events = new EventTarget();
export const announce = (name) => events.dispatchEvent(new Event(name));

let queue = Promise.resolve();
let [waiting, unsaved] = [0, 0];
let outcome = "";

function showActivity() {
  const isTyping = document.querySelector("main [data-typing]") || state.draft;
  byId("activity").textContent = unsaved ? "Solving…" : isTyping ? "Not saved yet" : outcome;
}

// Requests go one at a time, in order. A body may be a function, so that it sees the results of earlier ones.
// The page is redrawn only after the last, so that a click never meets a state that is already out of date.
export function send(path, body, onError = showError) {
  waiting += 1;
  if (body) unsaved += 1;
  showActivity();
  document.body.dataset.busy = "yes";
  const answered = queue.then(async () => {
    try {
      Object.assign(state, await exchange(path, typeof body === "function" ? body() : body));
      if (body || waiting === 1) showError("");
      return true;
    } catch (error) {
      onError(error.message);
      return false;
    }
  });
  queue = answered;
  return answered.then(async (succeeded) => {
    if (body) [unsaved, outcome] = [unsaved - 1, succeeded ? `Saved in ${state.file}` : "Not saved"];
    await pointerReleased();
    waiting -= 1;
    if (!waiting) {
      announce("change");
      delete document.body.dataset.busy;
    }
    showActivity();
    return succeeded;
  });
}

export async function exchange(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), keepalive: true };
  const response = await fetch(`/api/${path}`, body ? post : {}).catch(() => {
    throw new Error("The review command has stopped. Start it again: all earlier corrections are saved.");
  });
  const data = await response.json();
  if (!response.ok) throw new Error(data.error);
  return data;
}

function showError(message) {
  Object.assign(byId("error"), { textContent: message, hidden: !message });
}

export function edit(action, body, onError) {
  const { id } = state.current;
  const whenDue = () => {
    if (state.current?.id !== id) throw new Error("Another puzzle was opening, so that change was not made.");
    return typeof body === "function" ? body() : body;
  };
  return send(`puzzles/${id}/${action}`, whenDue, onError);
}

// Changes are [layer, row, col, value] lists, or a function that gives them when their turn comes.
export function change(changes) {
  return edit("values", () => ({ changes: typeof changes === "function" ? changes() : changes }));
}

export const cluesIn = (layer) => state.current.puzzle.clues.filter((clue) => clue[0] === layer);

export function valueAt(layer, row = 0, col = 0) {
  return cluesIn(layer).find((clue) => clue[1] === row && clue[2] === col)?.[3] ?? "";
}

// Sets a place to the value that follows its present one; after the last comes nothing.
export function cycle(place, values) {
  return change(() => [[...place, values[values.indexOf(valueAt(...place)) + 1] ?? ""]]);
}

export function isDoubted(...place) {
  return state.current.doubts.some((doubt) => doubt.places.some((other) => String(other) === String(place)));
}

["input", "keyup"].forEach((name) => addEventListener(name, showActivity));
events.addEventListener("move", showActivity);

// What is being typed is sent on the way out. One request can outlive the page; more must be waited for.
addEventListener("beforeunload", (event) => {
  document.activeElement.commit?.();
  if (unsaved > 1 || (unsaved && waiting > 1) || state.draft) event.preventDefault();
});
