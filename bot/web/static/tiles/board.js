// Tiles in a tray, or a scramble's ring, with a trail drawn through some of them.

import { el, shown } from "../dom.js";
import { lettered } from "../language.js";
import { tr } from "../speech.js";

const SVG = "http://www.w3.org/2000/svg";
const BLOCKED = "#";
const RING_RADIUS = 36;
const RING_PITCH = 26;

export class Board {
  /** @type {number[]} */
  path = [];
  /** Centres, in hundredths of the tray. @type {[x: number, y: number][]} */
  centres = [];
  #turns = 0;
  #trail = document.createElementNS(SVG, "polyline");

  /** @param {Tiles} board @param {"button" | "div"} tag */
  constructor({ tiles, width }, tag = "button") {
    this.tiles = tiles;
    this.width = width;
    this.height = width && tiles.length / width;
    this.pitch = width ? 100 / Math.max(width, this.height) : RING_PITCH;
    this.cells = tiles.map((tile) => {
      const cell = el(tag, "tile", lettered(shown(tile), tile.length > 1 ? "wide" : ""));
      cell.classList.toggle("blocked", tile === BLOCKED);
      if (tag === "div") cell.role = "img";
      return cell;
    });
    const svg = document.createElementNS(SVG, "svg");
    svg.setAttribute("viewBox", "0 0 100 100");
    svg.ariaHidden = "true";
    svg.append(this.#trail);
    this.surface = el("div", { class: "surface", role: "group", "aria-label": tr("Tiles") });
    this.surface.append(...this.cells, svg);
    this.surface.style.setProperty("--pitch", String(this.pitch));
    this.root = el("div", "stage", el("div", width ? "tray" : "tray ring", this.surface));
    new ResizeObserver(([{ contentRect: box }]) =>
      this.root.style.setProperty("--side", `${Math.min(box.width, box.height)}px`),
    ).observe(this.root);
    this.#lay(tiles.map((_, cell) => cell));
  }

  /** A quarter turn with the letters upright; a ring is shuffled instead. */
  turn() {
    this.#turns = (this.#turns + 1) % 4;
    const lots = this.tiles.map((_, cell) => ({ cell, lot: Math.random() }));
    this.#lay(lots.sort((a, b) => a.lot - b.lot).map(({ cell }) => cell));
  }

  /** @param {number[]} ringPlaces */
  #lay(ringPlaces) {
    this.cells.forEach((element, cell) => {
      // Translators: A cell of the board that holds no letter.
      let label = this.tiles[cell] === BLOCKED ? tr("Blocked") : shown(this.tiles[cell]);
      if (this.width) {
        let [x, y, w, h] = [
          cell % this.width,
          Math.floor(cell / this.width),
          this.width,
          this.height,
        ];
        for (let turn = 0; turn < this.#turns; turn++) [x, y, w, h] = [h - 1 - y, x, h, w];
        this.centres[cell] = [
          50 + (x - (w - 1) / 2) * this.pitch,
          50 + (y - (h - 1) / 2) * this.pitch,
        ];
        label = tr("{tile}, row {row}, column {column}", {
          tile: label,
          row: y + 1,
          column: x + 1,
        });
      } else {
        const angle = (2 * Math.PI * ringPlaces[cell]) / this.tiles.length;
        this.centres[cell] = [
          50 + RING_RADIUS * Math.sin(angle),
          50 - RING_RADIUS * Math.cos(angle),
        ];
      }
      element.ariaLabel = label;
      element.style.left = `${this.centres[cell][0]}%`;
      element.style.top = `${this.centres[cell][1]}%`;
    });
    this.draw(this.path);
  }

  /** @param {number[]} path @param {number[]} [finger] Where the trail's loose end is. */
  draw(path, finger) {
    this.path = path;
    this.cells.forEach((element, cell) => {
      element.classList.toggle("on", path.includes(cell));
      element.classList.toggle("first", path[0] === cell);
      if (!element.role) element.ariaPressed = String(path.includes(cell));
    });
    const points = path.map((cell) => this.centres[cell]);
    this.#trail.setAttribute("points", [...points, finger ?? []].join(" "));
  }

  /** @param {number[]} path @param {number} cell */
  mayExtend(path, cell) {
    if (this.tiles[cell] === BLOCKED || path.includes(cell)) return false;
    if (!this.width || !path.length) return true;
    const [[x, y], [lastX, lastY]] = [this.centres[cell], this.centres[path[path.length - 1]]];
    return Math.hypot(x - lastX, y - lastY) < 1.5 * this.pitch;
  }

  /** A path that spells the text. If it `isUnfinished`, a last Q may stand for Qu. @param {string} text */
  trace(text, { isUnfinished = false } = {}) {
    let steps = 20000; // A board of one letter could be searched for ever.
    /** @param {number[]} path @param {string} rest @returns {number[] | null} */
    const extend = (path, rest) => {
      if (!rest) return path;
      for (const [cell, tile] of this.tiles.entries()) {
        const fits = rest.startsWith(tile) || (isUnfinished && tile.startsWith(rest));
        if (!fits || !this.mayExtend(path, cell) || steps-- < 0) continue;
        const found = extend([...path, cell], rest.slice(tile.length));
        if (found) return found;
      }
      return null;
    };
    return extend([], text);
  }

  /** In hundredths of the tray. @param {PointerEvent} event @returns {[number, number]} */
  pointOf(event) {
    const { left, top, width } = this.surface.getBoundingClientRect();
    return [((event.clientX - left) / width) * 100, ((event.clientY - top) / width) * 100];
  }

  /** The nearest cell within `reach` tiles, or -1. @param {number[]} point @param {number} reach */
  cellAt([x, y], reach) {
    const distances = this.centres.map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    const least = Math.min(...distances);
    return least <= reach * this.pitch ? distances.indexOf(least) : -1;
  }

  /** The cell that an event is aimed at, or -1. @param {Event} event */
  cellOf(event) {
    return /** @type {unknown[]} */ (this.cells).indexOf(event.target);
  }

  /** Move the focus, if the key is an arrow. @param {KeyboardEvent} event */
  steer(event) {
    const arrow = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"].indexOf(event.key);
    if (arrow < 0) return;
    event.preventDefault();
    const from = this.centres[this.cellOf(event)];
    const [dx, dy] = [Math.cos, Math.sin].map((side) => side((arrow * Math.PI) / 2) * this.pitch);
    this.cells[from ? this.cellAt([from[0] + dx, from[1] + dy], 0.95) : 0]?.focus();
  }
}
