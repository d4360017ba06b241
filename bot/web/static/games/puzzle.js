// A logic puzzle. Tiles are dragged, or picked and then put; the server makes every move.

import {
  button,
  carefulButton,
  el,
  fill,
  holdStill,
  minutes,
  recall,
  remember,
  shown,
  speak,
} from "../dom.js";
import { fold, lettered } from "../language.js";
import { tr } from "../speech.js";
import { Board } from "../tiles/board.js";

/** @import { Connection } from "../connection.js" */
/** A tile in hand. Its cell is -1 if it comes from the rack. @typedef {{cell: number, tile: string}} Held */

const OPEN = ".";
const DRAG_PIXELS = 8;

/** @param {PuzzleView} view @param {Connection} connection @returns {Scene<PuzzleView>} */
export function puzzle(view, connection) {
  const { key } = view;
  const board = new Board({ tiles: view.given, width: view.size });
  const owner = `${connection.id}-${key}`;
  const kept = recall("marks", { owner, marks: /** @type {string[][]} */ ([]) });
  const marks = view.given.map((_, cell) => (kept.owner === owner && kept.marks[cell]) || []);
  /** @type {Held | null} */
  let held = null;
  /** An open cell that was tapped first, and waits for its tile. */
  let aim = -1;
  let [isPencil, draggedAt, lastTold] = [false, -Infinity, ""];

  const [clock, score] = [el("div", { class: "clock", role: "timer" }), el("div", "score")];
  const rack = el("div", { class: "rack", role: "group", "aria-label": tr("Tiles to place") });
  const [clues, advice] = [
    el("ul", { class: "chips", "aria-label": tr("Clues") }),
    el("div", "advice"),
  ];
  const undo = button(tr("Undo"), () => send({ type: "undo", seen: [...view.grid] }), "button", {
    repeats: true,
  });
  // Translators: A button: while it is on, tiles leave notes in cells. Keep it short.
  const pencil = button(tr("Pencil"), () => {
    [isPencil, held] = [!isPencil, null];
    draw();
  });
  const hint = button("", () => send({ type: "hint", turn: view.turn }), "button main");
  const reveal = button(
    "",
    () => send({ type: "hint", turn: view.turn, to_the_end: true }),
    "chip",
  );
  const leave = carefulButton(tr("Give up"), tr("Give up and see the answer?"), () =>
    send({ type: "give_up", seen: view.grid }),
  );

  /** `changes` are shown at once, ahead of the answer. @param {{type: string} & Record<string, unknown>} move @param {Placing[]} changes */
  function send(move, ...changes) {
    connection.act(move.type, key, { ...move, changes });
    for (const [cell, tile] of changes) view.grid[cell] = tile;
    [held, aim] = [null, -1];
    draw();
  }

  /** @param {Held} from @param {number} cell Or -1, for off the board. */
  function put({ cell: origin, tile }, cell) {
    const over = view.grid[cell];
    if (cell < 0 && origin >= 0) return send({ type: "lift", cell: origin, tile }, [origin, OPEN]);
    if (view.given[cell] !== OPEN || cell === origin) held = null;
    else if (origin >= 0)
      send(
        { type: "swap", one: [origin, tile], other: [cell, over] },
        [cell, tile],
        [origin, over],
      );
    else if (!isPencil) send({ type: "place", cell, tile, over }, [cell, tile]);
    else {
      const others = marks[cell].filter((each) => each !== tile);
      marks[cell] = marks[cell].includes(tile) ? others : [...others, tile].sort();
      remember("marks", { owner, marks });
    }
    draw();
  }

  /** @param {number} cell @returns {Held | null} */
  const movable = (cell) =>
    view.given[cell] === OPEN && view.grid[cell] !== OPEN ? { cell, tile: view.grid[cell] } : null;

  /** @param {HTMLElement} element @param {() => Held | null} take @param {() => void} tap */
  function handle(element, take, tap) {
    holdStill(element, () => element.classList.contains("lifted"));
    element.addEventListener("click", (event) => event.timeStamp - draggedAt > 100 && tap());
    element.addEventListener("pointerdown", (down) => {
      draggedAt = -Infinity;
      const taken = take();
      if (!taken || down.button) return;
      const ghost = el("div", "loose ghost", shown(taken.tile));
      element.setPointerCapture(down.pointerId);
      element.onpointermove = ({ clientX: x, clientY: y }) => {
        if (!ghost.isConnected && Math.hypot(x - down.clientX, y - down.clientY) < DRAG_PIXELS)
          return;
        document.body.append(ghost);
        element.classList.add("lifted");
        ghost.style.translate = `${x}px ${y}px`;
      };
      element.onpointerup = element.onpointercancel = (up) => {
        const isDropped = ghost.isConnected && up.type === "pointerup";
        element.onpointermove = element.onpointerup = element.onpointercancel = null;
        element.classList.remove("lifted");
        ghost.remove();
        if (!isDropped) return;
        draggedAt = up.timeStamp;
        put(taken, board.cellAt(board.pointOf(up), 0.72));
      };
    });
  }

  for (const [cell, element] of board.cells.entries()) {
    handle(
      element,
      () => movable(cell),
      () => {
        if (held) return put(held, held.cell === cell ? -1 : cell);
        held = movable(cell);
        aim = aim !== cell && view.grid[cell] === OPEN ? cell : -1;
        draw();
      },
    );
  }

  // Every tile keeps its place in the rack, so that nothing moves under a finger.
  let picked = -1;
  const loose = view.letters.map((tile, index) => {
    const element = el("button", "loose", shown(tile));
    handle(
      element,
      () => ({ cell: -1, tile }),
      () => {
        if (aim >= 0) return put({ cell: -1, tile }, aim);
        held = held?.cell === -1 && picked === index ? null : { cell: -1, tile };
        picked = index;
        draw();
      },
    );
    return element;
  });
  rack.append(...loose);

  /** @param {HTMLElement} element @param {number} cell @param {Hint | null} told */
  function drawCell(element, cell, told) {
    const [tile, isGiven] = [view.grid[cell], view.given[cell] !== OPEN];
    const supposed = told?.pencilled.find(([at]) => at === cell)?.[1];
    const states = {
      given: isGiven,
      open: tile === OPEN,
      on: held?.cell === cell || aim === cell,
      marked: [...(told?.look ?? []), ...(told?.possible ?? []), told?.placing?.[0]].includes(cell),
      excluded: Boolean(told?.ruled_out.includes(cell)),
    };
    for (const [name, is] of Object.entries(states)) element.classList.toggle(name, is);
    const notes = marks[cell].map(shown).join(" ");
    const face = states.open
      ? el("span", "marks", supposed ? `${shown(supposed)}?` : notes)
      : lettered(shown(tile), tile.length > 1 ? "wide" : "");
    const number = el("small", "", `${cell + 1}${states.excluded ? " ✕" : ""}`);
    // The same nodes stay while nothing changes, or a touch that began on one would be lost.
    if (
      element.textContent !== `${face.textContent}${number.textContent}` ||
      element.firstElementChild?.className !== face.className
    )
      fill(element, face, number);
    const values = { cell: cell + 1, tile: shown(tile), notes };
    // Translators: An empty cell. {notes} is the letters pencilled in it, if any.
    if (states.open) element.ariaLabel = tr("Cell {cell}: open {notes}", values).trim();
    else if (isGiven) element.ariaLabel = tr("Cell {cell}: {tile}, given", values);
    else element.ariaLabel = tr("Cell {cell}: {tile}", values);
    element.ariaPressed = String(states.on);
  }

  function draw() {
    const told = view.hint ?? view.lesson;
    for (const [cell, element] of board.cells.entries()) drawCell(element, cell, told);
    const placed = view.grid.filter((_, cell) => movable(cell));
    for (const [index, element] of loose.entries()) {
      const at = placed.indexOf(view.letters[index]);
      if (at >= 0) placed.splice(at, 1);
      element.disabled = at >= 0;
      element.ariaPressed = String(held?.cell === -1 && picked === index);
      element.classList.toggle("marked", Boolean(told?.tiles.includes(view.letters[index])));
    }
    const chips = view.clues.map((word) => {
      const style = `chip${view.traced.includes(word) ? " done" : ""}${told?.words.includes(word) ? " picked" : ""}`;
      return el("li", style, view.traced.includes(word) && "✓ ", lettered(word));
    });
    fill(clues, ...chips);
    const steps = (told?.earlier ?? []).map((text) => el("p", "earlier", text));
    const plain = isPencil
      ? tr("Put tiles in cells to note where they might go.")
      : tr("Place the tiles so that every word can be traced.");
    const mayReveal = Boolean(view.hint) && view.nextStage === 2;
    fill(advice, ...steps, el("p", "", told?.text ?? plain), mayReveal && reveal);
    advice.classList.toggle("told", Boolean(told));
    if (told && told.text !== lastTold) {
      speak(told.text);
      advice.scrollTop = 0;
      if (steps.length) advice.children[steps.length].scrollIntoView({ block: "nearest" });
    }
    lastTold = told?.text ?? "";
    const price = (/** @type {number} */ points) => (points ? ` −${points}` : "");
    fill(reveal, tr("Just place the tile"), price(view.tilePrice));
    // Translators: A button that has the hint put its tile on the board. Keep it short.
    const place = tr("Place it");
    const stages = [tr("Hint"), view.nextPrice ? tr("Why?") : tr("Go on"), place];
    fill(hint, stages[view.nextStage - 1], price(view.nextPrice));
    // Translators: Under the number of points that solving the puzzle would earn.
    fill(score, el("b", "", `${view.points}`), el("small", "", tr("to win")));
    undo.disabled = !view.canUndo;
    pencil.ariaPressed = String(isPencil);
    rack.classList.toggle("pencil", isPencil);
  }

  return {
    root: el(
      "section",
      `play puzzle size-${view.size}`,
      el("header", "", el("h1", "", view.title), clock, score),
      clues,
      board.root,
      rack,
      advice,
      el("footer", "", leave, undo, pencil, hint),
    ),
    update(next) {
      view = next;
      for (const { changes = [] } of connection.pending(key))
        for (const [cell, tile] of changes) view.grid[cell] = tile;
      if (held && held.cell >= 0) held = movable(held.cell);
      draw();
    },
    key(event) {
      board.steer(event);
      const cell = board.cellOf(event);
      const tile = view.letters.find((each) => each[0] === fold(event.key));
      const mine = movable(cell);
      if (mine && ["Backspace", "Delete"].includes(event.key)) put(mine, -1);
      if (cell < 0 || !tile) return;
      const isSpare =
        isPencil || loose.some((each, index) => !each.disabled && view.letters[index] === tile);
      const origin = isSpare ? -1 : view.grid.findIndex((each, at) => each === tile && movable(at));
      put({ cell: origin, tile }, cell);
    },
    tick() {
      const text = minutes(connection.now() - view.startedAt);
      if (clock.textContent !== text) fill(clock, text);
    },
  };
}
