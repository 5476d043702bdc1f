// A control for each form that a value can have: free text, one of some choices, present or absent, a shape.

import { choices, element, setPicture, textBox, toggle } from "./dom.js";
import { change, cycle, isDoubted, state, valueAt } from "./store.js";

const PRESENT = "yes";
export const words = (value) => value.replaceAll("-", " ");

export function formOf({ address, choices: values, pattern }) {
  if (address === "shape-list") return "shape";
  if (!pattern || String(values) === PRESENT) return "flag";
  return values.length ? "choices" : "text";
}

// The values that a key or a click steps through: those that the genre prints, if it names any.
export function usualValues(kind) {
  const usual = state.current.puzzle.choices[kind.layer];
  return usual.length ? usual : kind.choices;
}

export function choiceButtons(kind, place, values) {
  const choice = (value) => {
    const content = value in kind.icons ? setPicture(element("span"), kind.icons[value]) : words(value);
    return toggle(`${kind.layer}-${value}`, content, valueAt(...place) === value, () => cycle(place, [value]), words(value));
  };
  return choices(values.map(choice));
}

function menu(kind, { id, title, value, set }) {
  const options = ["", ...kind.choices].map((each) => element("option", { value: each, selected: each === value }, words(each)));
  return element("select", { id, title, ariaLabel: title, onchange: ({ target }) => set(target.value) }, options);
}

// The shape has a ring of empty cells round it, so that it can grow. It keeps its own clicks until it is redrawn.
function shape(_, { id, title, value, set }) {
  const lines = value.split("/").map((line) => `.${line}.`);
  const blank = ".".repeat(lines[0].length);
  const cells = [blank, ...lines, blank].map((line) => [...line]);
  const flip = (row, col, target) => {
    cells[row][col] = cells[row][col] === "#" ? "." : "#";
    target.setAttribute("aria-pressed", cells[row][col] === "#");
    set(cells.map((line) => line.join("")).join("/"));
  };
  const square = (char, row, col) => toggle(`${id}_${row}_${col}`, "", char === "#", ({ target }) => flip(row, col, target), `${title}, row ${row}, column ${col}`);
  const grid = element("div", { className: "shape-cells" }, cells.map((line, row) => line.map((char, col) => square(char, row, col))));
  grid.style.gridTemplateColumns = `repeat(${blank.length}, auto)`;
  return grid;
}

function flag(_, { id, title, value, set, caption }) {
  const onclick = ({ target }) => {
    value = value ? "" : PRESENT;
    target.setAttribute("aria-pressed", Boolean(value));
    set(value);
  };
  return toggle(id, caption ?? title, Boolean(value), onclick, title);
}

const text = (kind, { id, title, value, set }) => textBox("input", { id, title: `${title}: ${kind.wanted}`, value }, set);

// Details are its id and title; a flag's caption; and `set`, where the place may move before the change is sent.
export function control(kind, place, details) {
  const defaults = { id: place.join("_"), title: kind.name, value: valueAt(...place), set: (value) => change([[...place, value]]) };
  const node = { text, choices: menu, flag, shape }[formOf(kind)](kind, { ...defaults, ...details });
  node.classList.toggle("doubted", isDoubted(...place));
  return node;
}
