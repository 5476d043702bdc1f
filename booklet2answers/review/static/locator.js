// The dialog in which a person names the genre and shows where the grid lies on its page.

import { ARROW_KEYS, STEPS } from "./addresses.js";
import { byId, element } from "./dom.js";
import { edit, send, state } from "./store.js";
import { chosenVariants, showVariants } from "./variants.js";

const form = byId("locator-form").elements;
const STARTING_SIZE = 8;
let corners = [];
let isNew = false;
let isMoved = false;

const pageSize = () => state.pages[form.page.value - 1] ?? state.pages[0];

// From the unit square to the four corners, in perspective.
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  const along = (u, v, a, b, d) => ((b - a + g * b) * u + (d - a + h * d) * v + a) / (g * u + h * v + 1);
  return (u, v) => `${along(u, v, x0, x1, x3)} ${along(u, v, y0, y1, y3)}`;
}

function draw() {
  const [width, height] = pageSize();
  const at = projection(corners);
  const shares = (input) => {
    const count = Math.min(Math.max(Math.floor(input.value), 1), input.max);
    return Array.from({ length: count + 1 }, (_, index) => index / count);
  };
  const lines = [...shares(form.rows).map((v) => [at(0, v), at(1, v)]), ...shares(form.cols).map((u) => [at(u, 0), at(u, 1)])];
  byId("mesh").setAttribute("d", lines.map(([from, to]) => `M${from}L${to}`).join(""));
  byId("mesh").ownerSVGElement.setAttribute("viewBox", `0 0 ${width} ${height}`);
  corners.forEach(([x, y], index) => Object.assign(handles[index].style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }));
}

function moveCorner(index, point) {
  corners[index] = point.map((value, axis) => Math.min(Math.max(value, 0), pageSize()[axis]));
  reshaped();
}

function reshaped() {
  isMoved = true;
  draw();
}

function handle(index) {
  const button = element("button", { className: "handle", id: `corner-${index + 1}`, title: `Corner ${index + 1}` }, element("b", {}, String(index + 1)));
  button.onpointerdown = (event) => button.setPointerCapture(event.pointerId);
  button.onpointermove = (event) => {
    if (!button.hasPointerCapture(event.pointerId)) return;
    const frame = byId("sheet").getBoundingClientRect();
    const scale = pageSize()[0] / frame.width;
    moveCorner(index, [(event.clientX - frame.left) * scale, (event.clientY - frame.top) * scale]);
  };
  button.onkeydown = (event) => {
    if (!ARROW_KEYS[event.key]) return;
    event.preventDefault();
    const [down, across] = STEPS[ARROW_KEYS[event.key]];
    const stride = pageSize()[0] / (event.shiftKey ? 60 : 1200);
    moveCorner(index, [corners[index][0] + across * stride, corners[index][1] + down * stride]);
  };
  return button;
}

function showPage(lattice) {
  const [width, height] = pageSize();
  const half = Math.min(width, height) / 5;
  const middle = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => [width / 2 + x * half, height / 2 + y * half]);
  corners = [...(lattice?.corners ?? middle)];
  byId("sheet-picture").style.aspectRatio = width / height;
  byId("sheet-picture").src = `/api/pages/${form.page.value}.jpg`;
  draw();
}

function showError(message) {
  Object.assign(byId("locator-error"), { textContent: message, hidden: !message });
}

export function openLocator(forNewPuzzle) {
  const { page = 1, genre = "", variants = [], lattice = null } = (forNewPuzzle ? { page: state.current?.page } : state.current) ?? {};
  [isNew, isMoved] = [forNewPuzzle, !lattice];
  const values = { page, label: "", genre, rows: lattice?.rows ?? STARTING_SIZE, cols: lattice?.cols ?? STARTING_SIZE };
  Object.entries(values).forEach(([name, value]) => (form[name].value = value));
  form.page.max = state.pages.length;
  document.querySelectorAll(".for-new").forEach((label) => (label.hidden = !isNew));
  document.querySelector(".for-old").hidden = isNew;
  byId("locator-title").textContent = isNew ? "Add a missed puzzle" : "Genre and grid";
  byId("submit").textContent = isNew ? "Read it" : "Read again";
  showVariants(genre, variants);
  byId("genres").replaceChildren(...state.genres.map((value) => element("option", { value })));
  showError("");
  showPage(lattice);
  byId("locator").showModal();
  handles[0].scrollIntoView({ block: "center" });
}

const handles = [0, 1, 2, 3].map(handle);
byId("sheet").append(...handles);
form.rows.oninput = form.cols.oninput = reshaped;
form.genre.oninput = () => showVariants(form.genre.value, []);
form.page.oninput = () => form.page.checkValidity() && showPage();
byId("turn").onclick = () => {
  corners.push(corners.shift());
  [form.rows.value, form.cols.value] = [form.cols.value, form.rows.value];
  reshaped();
};
byId("cancel").onclick = () => byId("locator").close();
byId("locator-form").onsubmit = async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  const body = { ...Object.fromEntries(new FormData(event.target)), variants: await chosenVariants(), corners: isMoved ? corners : null };
  const succeeded = await (isNew ? send("puzzles", body, showError) : edit("reread", body, showError));
  event.submitter.disabled = false;
  if (succeeded) byId("locator").close();
};
