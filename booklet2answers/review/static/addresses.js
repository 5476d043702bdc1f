// Where each sort of address lies on the grid. The server says which address a kind of clue has.

import { state } from "./store.js";

export const STEPS = { top: [-1, 0], left: [0, -1], right: [0, 1], bottom: [1, 0] };
export const ARROW_KEYS = { ArrowUp: "top", ArrowDown: "bottom", ArrowLeft: "left", ArrowRight: "right" };
const AROUND = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

const within = (value, count) => value >= 0 && value < count;
const size = () => state.current.puzzle;

export const isInFrame = (row, col) => within(row, size().rows) && within(col, size().cols);
export const isCell = (row, col) => isInFrame(row, col) && !size().absent.some(([r, c]) => r === row && c === col);

export function isOutside(row, col) {
  const { rows, cols } = size();
  return within(row, rows) ? col === -1 || col === cols : within(col, cols) && (row === -1 || row === rows);
}

export function edgePlace(kind, row, col, side) {
  const [down, across] = STEPS[side];
  if (!isCell(row, col) || !isCell(row + down, col + across)) return null;
  return [down ? kind.below : kind.layer, Math.min(row, row + down), Math.min(col, col + across)];
}

// The one place of a kind that belongs to a cell or outside spot, if there is one.
export function placeAt({ address, layer }, row, col) {
  if (address === "row") return within(row, size().rows) && [layer, row, 0];
  if (address === "column") return within(col, size().cols) && [layer, 0, col];
  return { cell: isCell, outside: isOutside }[address]?.(row, col) && [layer, row, col];
}

// The places of a kind that lie round a cell, three by three, with gaps where it has none.
export function placesAround(kind, row, col) {
  const places = {
    edge: (name) => name in STEPS && edgePlace(kind, row, col, name),
    point: (_, index) => [kind.layer, 2 * row + Math.floor(index / 3), 2 * col + (index % 3)],
  }[kind.address];
  return places && isCell(row, col) && AROUND.map((name, index) => ({ name, place: places(name, index) }));
}

export const isFigure = ({ address }) => address === "path" || address === "cells";
export const isBesideGrid = ({ address }) => ["list", "table", "single"].includes(address);
export const isUsed = (kind) => [kind.layer, kind.below].some((layer) => size().layers.includes(layer));

// The cell from which a place is edited, if it is on the grid.
export function cellOf([layer, row, col]) {
  const kind = state.kinds.find((other) => other.layer === layer || other.below === layer);
  if (isFigure(kind)) return size().figures.find(({ place }) => String(place) === String([layer, row, col]))?.cells[0];
  if (kind.address === "point") return [Math.min(row >> 1, size().rows - 1), Math.min(col >> 1, size().cols - 1)];
  return isBesideGrid(kind) ? null : [row, col];
}
