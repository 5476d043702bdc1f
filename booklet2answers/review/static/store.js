// The page's state, and its talk with the server.

import { byId } from "./dom.js";

export const state = { puzzles: [], current: null, cursor: [0, 0] };
export const events = new EventTarget();

let queue = Promise.resolve();
let waiting = 0;

// Requests go one at a time, in order. A body may be a function, so that it sees the results of earlier ones.
export function send(path, body, onError = showError) {
  waiting += 1;
  if (body) byId("activity").textContent = "Solving…";
  document.body.dataset.busy = "yes";
  queue = queue.then(async () => {
    let succeeded = true;
    try {
      Object.assign(state, await exchange(path, typeof body === "function" ? body() : body));
      showError("");
    } catch (error) {
      onError(error.message);
      succeeded = false;
    }
    waiting -= 1;
    if (body && !waiting) byId("activity").textContent = succeeded ? `Saved in ${state.file}` : "Not saved";
    if (!waiting) delete document.body.dataset.busy;
    events.dispatchEvent(new Event("change"));
    return succeeded;
  });
  return queue;
}

async function exchange(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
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

export const edit = (action, body, onError) => send(`puzzles/${state.current.index}/${action}`, body, onError);

// Changes are [layer, row, col, value] lists, or a function that gives them when their turn comes.
export function change(changes) {
  return edit("values", () => ({ changes: typeof changes === "function" ? changes() : changes }));
}

export const cluesIn = (layer) => state.current.puzzle.clues.filter((clue) => clue[0] === layer);

export function valueAt(layer, row = 0, col = 0) {
  return cluesIn(layer).find((clue) => clue[1] === row && clue[2] === col)?.[3] ?? "";
}

// Sets a place to the value that follows its present one; after the last comes nothing.
export function cycle(place, values = ["yes"]) {
  return change(() => [[...place, values[values.indexOf(valueAt(...place)) + 1] ?? ""]]);
}

export function isDoubted(...place) {
  return state.current.doubts.some((doubt) => doubt.places.some((other) => String(other) === String(place)));
}

export const uses = (layer) => state.current.puzzle.layers.includes(layer);
