// A round's results as people tell them at a table: shared words, best finds, and the winner last.

import { button, el, fill, speak } from "../dom.js";
import { headline, howItWent, standing, teamStanding } from "../games/standings.js";
import { spelling, spelt } from "../language.js";
import { invitation } from "../party/room.js";
import { tr } from "../speech.js";
import { Board } from "../tiles/board.js";

/** @typedef {[seconds: number, show: () => void]} Step */

const MOST = { shared: 10, finds: 6, places: 12 };
const SECONDS = { shared: 1.1, find: 2.2, place: 1.2 };

/** @param {ResultsView & Invitation} view @returns {Scene<ResultsView>} */
export function reveal(view) {
  const board = new Board(view.board, "div");
  const [heading, caption, note] = [el("h1"), el("p", "caption"), el("p")];
  const [struck, places] = [el("ul", "chips"), el("ul", "counts")];
  const isFit = (/** @type {string} */ word) => !view.veiled.includes(word);
  /** @param {string} word @param {Standing[]} finders */
  function call(word, finders) {
    board.draw(board.trace(word) ?? []);
    const names = finders.map(({ name }) => name).sort();
    fill(caption, el("b", "", spelt(word)), " ", el("bdi", "", names.join(", ")));
    speak(`${spelling(word)}: ${names.join(", ")}`);
  }

  /** The words that scored for nobody, the longest last. @returns {Step[]} */
  function sharedWords() {
    const scored = new Set(view.table.flatMap((row) => row.scored));
    const words = [...new Set(view.table.flatMap((row) => row.struck))]
      .filter((word) => isFit(word) && !scored.has(word))
      .sort((a, b) => a.length - b.length);
    return words.map((word, index) => [
      index < words.length - MOST.shared ? 0.15 : SECONDS.shared,
      () => {
        fill(heading, tr("Shared words score nothing"));
        const finders = view.table.filter((row) => row.struck.includes(word));
        call(word, finders);
        struck.prepend(el("li", "chip", el("s", "", spelt(word))));
      },
    ]);
  }

  /** Each player's longest word, the best last. @returns {Step[]} */
  function bestFinds() {
    return [...new Set(view.table.flatMap((row) => row.scored.find(isFit) ?? []))]
      .sort((a, b) => a.length - b.length || a.localeCompare(b))
      .slice(-MOST.finds)
      .map((word) => [
        SECONDS.find,
        () => {
          fill(heading, tr("Best finds"));
          const finders = view.table.filter((row) => row.scored.includes(word));
          call(word, finders);
        },
      ]);
  }

  /** @param {Standing | Team} row */
  function place(row) {
    struck.hidden = true;
    places.prepend(
      el("li", "row", ...("members" in row ? teamStanding(row, view) : standing(row, view))),
    );
  }

  const rows = (view.teams.length ? view.teams : view.table).slice(0, MOST.places).reverse();
  const others = rows.filter((row) => (row.place ?? 1) > 1 || ("isHelped" in row && row.isHelped));
  places.classList.toggle("crowded", rows.length > 4);
  /** @type {Step[]} */
  const steps = [
    ...sharedWords(),
    ...bestFinds(),
    ...others.map(
      (row) =>
        /** @type {Step} */ ([
          SECONDS.place,
          () => {
            fill(heading, tr("And the scores…"));
            place(row);
          },
        ]),
    ),
    [
      0,
      () => {
        for (const row of rows) if (!others.includes(row)) place(row);
        fill(heading, headline(view));
        fill(note, howItWent(view));
        speak(headline(view));
        root.classList.add("told");
        skip.hidden = true;
      },
    ],
  ];

  let dueAt = 0;
  function finish() {
    for (const [, show] of steps.splice(0)) show();
  }
  const skip = button(tr("Skip"), finish);
  const root = el(
    "section",
    "table reveal",
    board.root,
    el("header", "", el("div", "", el("small", "", view.title), heading), invitation(view)),
    el("div", "middle", caption, struck, places),
    el("footer", "", note, skip),
  );
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) finish();
  return {
    root,
    key(event) {
      if (["Enter", " ", "Escape"].includes(event.key)) finish();
    },
    tick() {
      const step = performance.now() >= dueAt && steps.shift();
      if (!step) return;
      dueAt = performance.now() + step[0] * 1000;
      step[1]();
    },
  };
}
