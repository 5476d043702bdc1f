// Controls for whatever can stand at the cursor. Those that the genre uses come first.

import { ARROW_KEYS, isCell, isFigure, isInFrame, isUsed, placeAt, placesAround } from "./addresses.js";
import { step } from "./board.js";
import { choiceButtons, control, formOf, usualValues } from "./controls.js";
import { byId, choices, element, field, foldable, rebuild, toggle } from "./dom.js";
import { draftFields, figureField } from "./figures.js";
import { edit, state } from "./store.js";

// Enter and the up and down keys hand the keyboard back to the grid; so do left and right at the ends of the text.
function handBack(event) {
  const [box, side] = [event.target, ARROW_KEYS[event.key]];
  const staysInText = { left: box.selectionStart > 0, right: box.selectionEnd < box.value.length }[side];
  if (staysInText || event.ctrlKey || !(side || ["Enter", "Escape"].includes(event.key))) return;
  event.preventDefault();
  byId("board").focus({ preventScroll: true });
  if (side) step(side);
}

function pad(kind, spots) {
  const spot = ({ name, place }) => (place ? control(kind, place, { title: `${kind.name} at ${name}`, caption: name }) : element("span"));
  return field(kind.name, element("div", { className: "pad" }, spots.map(spot)));
}

// Each is [whether it stands in front, its element].
function fieldsOf(kind, row, col, isTypedInto) {
  const [place, spots] = [placeAt(kind, row, col), placesAround(kind, row, col)];
  if (isFigure(kind)) return isCell(row, col) ? [[isUsed(kind), figureField(kind, row, col)]] : [];
  if (isInFrame(row, col) && spots.some((spot) => spot.place)) return [[isUsed(kind), pad(kind, spots)]];
  if (!place) return [];
  if (formOf(kind) !== "choices") {
    const node = control(kind, place, { id: isTypedInto ? "clue" : kind.layer });
    return [[isUsed(kind) || isTypedInto, formOf(kind) === "flag" ? node : field(kind.name, node)]];
  }
  const usual = isUsed(kind) ? usualValues(kind) : [];
  const rare = kind.choices.filter((value) => !usual.includes(value));
  return [usual, rare].filter((values) => values.length).map((values) => [values === usual, field(kind.name, choiceButtons(kind, place, values))]);
}

function position(row, col) {
  const { rows, cols } = state.current.puzzle;
  if (row < 0 || row >= rows) return `${row < 0 ? "Above" : "Below"} column ${col + 1}`;
  if (col < 0 || col >= cols) return `${col < 0 ? "Left" : "Right"} of row ${row + 1}`;
  return `Row ${row + 1}, column ${col + 1}`;
}

function cursorFields(row, col) {
  const typed = state.kinds.filter((kind) => formOf(kind) === "text" && placeAt(kind, row, col));
  const fields = state.kinds.flatMap((kind) => fieldsOf(kind, row, col, kind === (typed.find(isUsed) ?? typed[0])));
  if (isInFrame(row, col)) fields.push([!isCell(row, col), toggle("cut", "Cut out", !isCell(row, col), () => edit("cut", { row, col }))]);
  const group = (inFront) => {
    const nodes = fields.filter(([isUsual]) => isUsual === inFront).map(([, node]) => node);
    const flags = nodes.filter((node) => node.matches("button"));
    return [...nodes.filter((node) => !flags.includes(node)), ...(flags.length ? [choices(flags)] : [])];
  };
  const rare = group(false);
  return [element("h3", {}, position(row, col)), ...group(true), rare.length > 0 && foldable("More", false, "", ...rare)];
}

export function showInspector() {
  byId("inspector").hidden = !state.current.puzzle;
  if (!state.current.puzzle) return;
  rebuild(byId("inspector"), state.draft ? draftFields() : cursorFields(...state.cursor));
  if (!state.draft) byId("inspector").querySelectorAll("input").forEach((box) => box.addEventListener("keydown", handBack));
}
