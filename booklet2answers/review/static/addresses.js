// Where each sort of address lies on the grid. The server says which address a kind of clue has.

import { state } from "./store.js";

export const STEPS = { top: [-1, 0], left: [0, -1], right: [0, 1], bottom: [1, 0] };
export const ARROW_KEYS = { ArrowUp: "top", ArrowDown: "bottom", ArrowLeft: "left", ArrowRight: "right" };
const AROUND = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];
const ODD_COORDINATES = { point: [0], edge: [1], anywhere: [0, 1, 2] }; // of the addresses that count in half cells

const within = (value, count) => value >= 0 && value < count;
const puzzle = () => state.current.puzzle;

export const isInFrame = (row, col) => within(row, puzzle().rows) && within(col, puzzle().cols);
export const isCell = (row, col) => isInFrame(row, col) && !puzzle().absent.some(([r, c]) => r === row && c === col);

export function isOutside(row, col) {
  const { rows, cols } = puzzle();
  return within(row, rows) ? col === -1 || col === cols : within(col, cols) && (row === -1 || row === rows);
}

// The right and the bottom sides of cells are two kinds, which are edited as one, under the first.
const withOtherSide = (kind) => [kind, state.kinds.find(({ address, name }) => kind.address === "right-side" && address === "bottom-side" && name === kind.name)];

export const isFigure = ({ address }) => ["path", "cells"].includes(address);
export const isOnEdges = ({ address }) => ["right-side", "edge"].includes(address);
export const isBesideGrid = ({ address }) => ["list", "shape-list", "table", "single"].includes(address);
export const isUsed = (kind) => withOtherSide(kind).some((each) => puzzle().layers.includes(each?.layer));

// The one place of a kind that belongs to a cell or outside spot, if there is one.
export function placeAt({ address, layer }, row, col) {
  if (address === "row") return within(row, puzzle().rows) && [layer, row, 0];
  if (address === "column") return within(col, puzzle().cols) && [layer, 0, col];
  return { cell: isCell, outside: isOutside }[address]?.(row, col) && [layer, row, col];
}

// The place of a kind on one side or corner of a cell, if it has one there.
export function placeAround(kind, row, col, name) {
  const index = AROUND.indexOf(name);
  const [down, across] = [Math.floor(index / 3) - 1, (index % 3) - 1];
  if (kind.address in ODD_COORDINATES) {
    return ODD_COORDINATES[kind.address].includes(!down + !across) && [kind.layer, 2 * row + 1 + down, 2 * col + 1 + across];
  }
  const isBetweenCells = kind.address === "right-side" && name in STEPS && isCell(row, col) && isCell(row + down, col + across);
  return isBetweenCells && [withOtherSide(kind)[Math.abs(down)].layer, Math.min(row, row + down), Math.min(col, col + across)];
}

// Three by three.
export const placesAround = (kind, row, col) => AROUND.map((name) => ({ name, place: placeAround(kind, row, col, name) }));

// The cell from which a place is edited, if it is on the grid.
export function cellOf([layer, row, col]) {
  const kind = state.kinds.find((other) => other.layer === layer);
  if (kind.address in ODD_COORDINATES) return [Math.min(row >> 1, puzzle().rows - 1), Math.min(col >> 1, puzzle().cols - 1)];
  return isBesideGrid(kind) ? null : [row, col];
}
