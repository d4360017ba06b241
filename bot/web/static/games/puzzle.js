// A logic puzzle. Tiles are dragged, or picked and then put; the server makes every move.

import {
  button,
  carefulButton,
  closeDialog,
  el,
  fill,
  holdStill,
  minutes,
  openDialog,
  shown,
  speak,
} from "../dom.js";
import { fold, lettered } from "../language.js";
import { tr } from "../speech.js";
import { Board } from "../tiles/board.js";
import { Notes } from "./pencil.js";

/** @import { Connection } from "../connection.js" */
/** A tile in hand. Its cell is -1 if it comes from the rack. @typedef {{cell: number, tile: string}} Held */

const OPEN = ".";
const DRAG_PIXELS = 8;
/** By what a hint says of a cell. */
const SIGNS = { answer: "✓", excluded: "✕", possible: "?", marked: "" };

const meanings = () => ({
  answer: tr("The hint placed this"),
  excluded: tr("Not here"),
  possible: tr("Maybe here"),
  marked: tr("Look here"),
});

/** @param {number} cell @param {Hint | null} hint @returns {keyof typeof SIGNS | null} */
function saidOf(cell, hint) {
  if (hint?.placing?.[0] === cell) return "answer";
  if (hint?.ruled_out.includes(cell)) return "excluded";
  if (hint?.possible.includes(cell)) return "possible";
  return hint?.look.includes(cell) ? "marked" : null;
}

/** @param {PuzzleView} view @param {Connection} connection @returns {Scene<PuzzleView>} */
export function puzzle(view, connection) {
  const { key } = view;
  const board = new Board({ tiles: view.given, width: view.size });
  const notes = new Notes(`${connection.id}-${key}`);
  /** @type {Held | null} */
  let held = null;
  /** An open cell that was tapped first, and waits for its tile. */
  let aim = -1;
  let [isPencil, draggedAt, lastTold] = [false, -Infinity, ""];

  const [clock, score] = [el("div", { class: "clock", role: "timer" }), el("div", "score")];
  const rack = el("div", { class: "rack", role: "group", "aria-label": tr("Tiles to place") });
  const clues = el("ul", { class: "chips clues", "aria-label": tr("Clues") });
  const advice = el("div", { tabindex: "0" });
  const [adviceBox, warning] = [el("div", "advice", advice), el("p", "warning")];
  const undo = button(
    tr("Undo"),
    () => (notes.undo(view.grid) ? draw() : send({ type: "undo", seen: [...view.grid] })),
    "button",
    { repeats: true },
  );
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
  const earlier = button(
    tr("Earlier steps"),
    () => {
      const steps = (view.hint?.earlier ?? []).map((text) => el("li", "", text));
      openDialog(
        tr("Earlier steps"),
        el("ol", "steps", ...steps),
        button(tr("Close"), closeDialog),
      );
    },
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
    else notes.toggle(cell, tile, view.grid);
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
    const said = saidOf(cell, told);
    const states = {
      given: isGiven,
      open: tile === OPEN,
      on: held?.cell === cell || aim === cell,
      ...Object.fromEntries(Object.keys(SIGNS).map((each) => [each, each === said])),
    };
    for (const [name, is] of Object.entries(states)) element.classList.toggle(name, is);
    const noted = supposed ? `${shown(supposed)}?` : notes.in(cell).map(shown).join(" ");
    const face = states.open
      ? el("span", "marks", noted)
      : lettered(shown(tile), tile.length > 1 ? "wide" : "");
    const number = el("small", { "data-number": `${cell + 1}` });
    const sign = el("i", "sign", said && SIGNS[said]);
    // The same nodes stay while nothing changes, or a touch that began on one would be lost.
    if (
      element.textContent !== `${face.textContent}${sign.textContent}` ||
      element.childElementCount === 1 ||
      element.firstElementChild?.className !== face.className
    )
      fill(element, face, number, sign);
    const values = { cell: cell + 1, tile: shown(tile), notes: noted };
    // Translators: An empty cell. {notes} is the letters pencilled in it, if any.
    if (states.open) element.ariaLabel = tr("Cell {cell}: open {notes}", values).trim();
    else if (isGiven) element.ariaLabel = tr("Cell {cell}: {tile}, given", values);
    else element.ariaLabel = tr("Cell {cell}: {tile}", values);
    element.ariaPressed = String(states.on);
    element.title = said ? meanings()[said] : "";
  }

  /** @param {Hint | null} told */
  function drawAdvice(told) {
    const plain = isPencil
      ? tr("Put tiles in cells to note where they might go.")
      : tr("Place the tiles so that every word can be traced.");
    const mayReveal = Boolean(view.hint) && view.nextStage === 2;
    fill(warning, view.notice);
    fill(
      advice,
      el("p", "", told?.text ?? plain),
      Boolean(told?.earlier.length) && earlier,
      mayReveal && reveal,
    );
    adviceBox.classList.toggle("told", Boolean(told));
    if (told && told.text !== lastTold) {
      speak(told.text);
      advice.scrollTop = 0;
    }
    lastTold = told?.text ?? "";
    const price = (/** @type {number} */ points) => (points ? `\u00a0−${points}` : "");
    const shortCut = view.takesBack ? tr("Just remove what is wrong") : tr("Just place the tile");
    fill(reveal, shortCut, price(view.tilePrice));
    // Translators: A button that has the hint put its tile on the board. Keep it short.
    const place = tr("Place it");
    // Translators: A button that has the hint take wrong tiles off the board. Keep it short.
    const remove = tr("Remove");
    const why = view.hint?.step ? tr("Go on") : tr("Why?");
    const stages = [tr("Hint"), why, view.takesBack ? remove : place];
    fill(hint, stages[view.nextStage - 1], price(view.nextPrice));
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
    drawAdvice(told);
    // Translators: Under the number of points that solving the puzzle would earn.
    fill(score, el("b", "", `${view.points}`), el("small", "", tr("to win")));
    undo.disabled = !view.canUndo && !notes.mayUndo(view.grid);
    pencil.ariaPressed = String(isPencil);
    rack.classList.toggle("pencil", isPencil);
  }

  return {
    root: el(
      "section",
      `play puzzle size-${view.size}`,
      el("header", "", el("h1", "", view.title), clock, score),
      el("div", "status", warning, clues),
      board.root,
      rack,
      adviceBox,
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
