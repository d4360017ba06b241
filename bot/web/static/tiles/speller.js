// Making a word on a board by swiping, tapping or typing, and showing what became of it.

import { button, el, fill, holdStill, speak } from "../dom.js";
import { fold, lettered, spelling, spelt } from "../language.js";
import { tr } from "../speech.js";
import { Board } from "./board.js";

/** @import { Child } from "../dom.js" */

// A finger takes a tile only near its middle, so a diagonal can pass between two others.
const SWIPE_REACH = 0.42;
const RING_REACH = 0.37;
const TAP_REACH = 0.72;
const LONGEST_WORD = 40;

export class Speller {
  #text = "";
  #submit;
  #isLocked = false;
  #liftedAt = -Infinity;
  #lastWord = "";
  /** @type {number[]} */
  #lastPath = [];
  /** @type {{id: number, point: number[], hasMoved: boolean, endsWord: boolean} | null} */
  #drag = null;

  /** @param {Tiles} tiles @param {string} prompt @param {(word: string) => void} submit */
  constructor(tiles, prompt, submit) {
    this.#submit = submit;
    this.board = new Board(tiles);
    this.bubble = el("div", "bubble", el("small", "", prompt));
    const turn = tiles.width ? tr("Rotate") : tr("Shuffle");
    this.turnButton = button("↻", () => this.board.turn(), "button turn", { repeats: true });
    this.turnButton.ariaLabel = this.turnButton.title = turn;
    const { surface, cells } = this.board;
    holdStill(surface, () => this.#drag !== null);
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#lift(event));
    surface.addEventListener("pointercancel", () => {
      this.#drag = null;
      this.#select(this.board.path);
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const [cell, element] of cells.entries()) {
      // A screen reader or a key clicks with no pointer.
      element.addEventListener("click", (event) => {
        if (event.timeStamp - this.#liftedAt > 400 && this.#tap(cell)) this.#finish();
      });
    }
  }

  /** No more words. A swipe that is under way still counts. @param {string} text */
  lock(text) {
    if (this.#drag?.hasMoved) this.#finish();
    this.#drag = null;
    this.#select([]);
    this.#isLocked = true;
    this.board.root.classList.add("locked");
    this.#say("", [text]);
  }

  unlock() {
    this.#isLocked = false;
    this.board.root.classList.remove("locked");
    this.#echo();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#liftedAt = -Infinity;
    this.board.steer(event);
    if (this.#isLocked || this.#drag) return;
    const isOnTile = this.board.cellOf(event) >= 0;
    if (/^\p{L}$/u.test(event.key)) this.#type(this.#text + fold(event.key));
    else if (event.key === "Backspace") this.#type(this.#text.slice(0, -1));
    else if (event.key === "Escape") this.#type("");
    else if (this.#text && (event.key === "Enter" || (event.key === " " && !isOnTile)))
      this.#finish();
    else return;
    event.preventDefault();
  }

  /** @param {Verdict} verdict @param {string} gain Such as "+2". @param {number} cost */
  show({ word, verdict, reason }, gain, cost) {
    if (reason && cost > 0) reason += ` −${cost}`;
    const isRepeat = verdict === "already_yours" || verdict === "taken";
    const [mood, sign] = reason ? (isRepeat ? ["again", "="] : ["bad", "✕"]) : ["good", "✓"];
    // Translators: Read aloud when a word scores. {gain} is like "+2".
    const counts = tr("{word}: counts {gain}", { word: spelling(word), gain });
    speak(reason ? `${spelling(word)}: ${reason}` : counts);
    if (this.#text || this.#isLocked) return;
    const detail = verdict === "refused" ? tr("Not counted") : (reason ?? gain);
    this.#say(mood, [`${sign} `, spelt(word)], detail);
    if (!reason && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    const path = word === this.#lastWord ? this.#lastPath : [];
    for (const cell of path) this.board.cells[cell].dataset.mood = mood;
    setTimeout(() => {
      for (const cell of path) delete this.board.cells[cell].dataset.mood;
    }, 420);
  }

  /** @param {string} mood @param {Child[]} heading @param {string | Node} [detail] */
  #say(mood, heading, detail) {
    const note = typeof detail === "string" ? el("small", "", detail) : detail;
    fill(this.bubble, el("div", `word ${mood}`, el("b", "", ...heading), note));
  }

  /** The word so far. @param {string | Node} [detail] */
  #echo(detail) {
    if (this.#text) this.#say("", [lettered(this.#text)], detail);
    else fill(this.bubble);
  }

  /** @param {string} text */
  #type(text) {
    const path = this.board.trace(text) ?? this.board.trace(text, { isUnfinished: true });
    this.#text = text.slice(0, LONGEST_WORD);
    this.board.draw(path ?? []);
    this.#echo(path ? this.#enterButton() : tr("not in the tiles"));
  }

  /** @param {number[]} path */
  #select(path) {
    this.#text = path.map((cell) => this.board.tiles[cell]).join("");
    this.board.draw(path);
    const isTapped = path.length > 1 && !this.#drag?.hasMoved;
    this.#echo(isTapped ? this.#enterButton() : undefined);
  }

  #enterButton() {
    // Translators: A small button that sends the word.
    return button(tr("Enter"), () => this.#finish(), "enter", { repeats: true });
  }

  /** True for a second tap on the last tile, which ends the word. @param {number} cell */
  #tap(cell) {
    const { path } = this.board;
    if (this.#isLocked) return false;
    if (path.at(-1) === cell) return true;
    if (path.includes(cell)) this.#select(path.slice(0, path.indexOf(cell) + 1));
    else if (this.board.mayExtend(path, cell)) this.#select([...path, cell]);
    else this.#select(this.board.mayExtend([], cell) ? [cell] : []);
    speak(this.#text);
    return false;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#isLocked || this.#drag || event.button) return;
    const point = this.board.pointOf(event);
    const cell = this.board.cellAt(point, TAP_REACH);
    if (cell < 0) return this.#select([]);
    this.board.surface.setPointerCapture(event.pointerId);
    this.#drag = { id: event.pointerId, point, hasMoved: false, endsWord: this.#tap(cell) };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (drag?.id !== event.pointerId) return;
    // A quick finger crosses whole tiles between two events, so its line is walked in small steps.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const [[fromX, fromY], [x, y]] = [drag.point, this.board.pointOf(sample)];
      const steps = Math.ceil(Math.hypot(x - fromX, y - fromY));
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        const point = [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
        this.#cross(this.board.cellAt(point, this.board.width ? SWIPE_REACH : RING_REACH), drag);
      }
      drag.point = [x, y];
    }
    if (this.board.path.length) this.board.draw(this.board.path, drag.point);
  }

  /** @param {number} cell @param {{hasMoved: boolean}} drag */
  #cross(cell, drag) {
    // A swipe is a word of its own, so a stray tap before it is not its first letter.
    const path = drag.hasMoved ? this.board.path : this.board.path.slice(-1);
    const isBack = path.at(-2) === cell;
    if (cell < 0 || !(isBack || this.board.mayExtend(path, cell))) return;
    drag.hasMoved = true;
    this.#select(isBack ? path.slice(0, -1) : [...path, cell]);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const drag = this.#drag;
    if (drag?.id !== event.pointerId) return;
    this.#drag = null;
    this.#liftedAt = event.timeStamp;
    if (drag.hasMoved || drag.endsWord) this.#finish();
    else this.board.draw(this.board.path);
  }

  #finish() {
    const [word, { path }] = [this.#text, this.board];
    this.#select([]);
    if (word.length < 2 || path.length === 1) return;
    [this.#lastWord, this.#lastPath] = [word, path];
    this.#say("sent", [lettered(word)]);
    this.#submit(word);
  }
}
