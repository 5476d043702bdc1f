// The pictures of a puzzle, how far they are zoomed, and the cursor on them.

import { byId, setPicture } from "./dom.js";
import { state } from "./store.js";

const LARGEST_CELL = 64; // in pixels
const WIDE = 1.45; // pictures of this aspect or more stand one above the other
const HEIGHTS = { abreast: 62, stacked: 32 }; // percent of the window
const ZOOMS = [1, 1.5, 2.25, 3.5];
const windows = [...document.querySelectorAll(".window")];
let level = 0;

export function showPictures() {
  const { id, comparison, lattice } = state.current;
  const query = new URLSearchParams({ at: [comparison?.view, lattice?.corners, lattice?.rows, lattice?.cols], ...(level && { sharp: 1 }) });
  const source = `/api/puzzles/${id}/printed.jpg?${query}`;
  if (byId("crop").getAttribute("src") !== source) byId("crop").src = source;
  const { trace, rings, unsolved, solved = [], view } = comparison ?? {};
  Object.entries({ trace, rings, unsolved, solved: solved[0], second: solved[1] }).forEach(([name, svg]) => setPicture(byId(name), svg));
  byId("redrawn").hidden = !comparison;
  byId("other").hidden = solved.length < 2;
  const { classList, style } = byId("board");
  classList.toggle("editable", Boolean(comparison));
  classList.toggle("zoomed", level > 0);
  const [width, height] = view ? [view[2] - view[0], view[3] - view[1]] : [];
  const tallest = classList.toggle("stacked", width / height >= WIDE) ? HEIGHTS.stacked : HEIGHTS.abreast;
  byId("crop").style.aspectRatio = view ? width / height : "";
  style.setProperty("--zoom", ZOOMS[level]);
  style.setProperty("--tallest", `${tallest}vh`);
  style.setProperty("--widest", view ? `min(${LARGEST_CELL * width}px, ${(tallest * width) / height}vh)` : "100%");
  byId("zoom-out").disabled = level === 0;
  byId("zoom-in").disabled = level === ZOOMS.length - 1;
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

export function revealCursor() {
  if (level) document.querySelector(".cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
}

// What lies in the middle of the window stays there.
export function zoom(steps) {
  if (!state.current) return;
  const [frame] = windows;
  const middle = [(frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth, (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight];
  level = Math.min(Math.max(level + steps, 0), ZOOMS.length - 1);
  showPictures();
  frame.scrollTo(middle[0] * frame.scrollWidth - frame.clientWidth / 2, middle[1] * frame.scrollHeight - frame.clientHeight / 2);
}

for (const frame of windows) {
  frame.onscroll = () => windows.forEach((other) => other !== frame && other.scrollTo(frame.scrollLeft, frame.scrollTop));
}
byId("zoom-in").onclick = () => zoom(1);
byId("zoom-out").onclick = () => zoom(-1);
