// A puzzle's pencil marks. Only this browser keeps them, as the list of changes that made them.

import { recall, remember } from "../dom.js";

/** @typedef {[cell: number, tile: string, grid: string]} Change */

export class Notes {
  #owner;
  /** @type {Change[]} */
  #changes;

  /** @param {string} owner Names the player and the puzzle. */
  constructor(owner) {
    const kept = recall("pencil", { owner, changes: [] });
    this.#owner = owner;
    this.#changes = kept.owner === owner ? kept.changes : [];
  }

  /** @param {number} cell */
  in(cell) {
    const tiles = new Set();
    for (const [at, tile] of this.#changes) if (at === cell && !tiles.delete(tile)) tiles.add(tile);
    return [...tiles].sort();
  }

  /** @param {number} cell @param {string} tile @param {string[]} grid */
  toggle(cell, tile, grid) {
    this.#keep([...this.#changes, [cell, tile, grid.join()]]);
  }

  /** Whether the last mark came after the last move. @param {string[]} grid */
  mayUndo(grid) {
    return this.#changes.at(-1)?.[2] === grid.join();
  }

  /** False if a move is to be undone first. @param {string[]} grid */
  undo(grid) {
    if (!this.mayUndo(grid)) return false;
    this.#keep(this.#changes.slice(0, -1));
    return true;
  }

  /** @param {Change[]} changes */
  #keep(changes) {
    this.#changes = changes;
    remember("pencil", { owner: this.#owner, changes });
  }
}
