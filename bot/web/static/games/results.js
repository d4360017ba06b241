// The end of a round or a puzzle: who won, and any word's path on a tap.

import { button, carefulButton, el, fill, minutes, speak } from "../dom.js";
import { spelt } from "../language.js";
import { tr, trn } from "../speech.js";
import { Board } from "../tiles/board.js";
import { headline, howItWent, ranked, standing, teamStanding } from "./standings.js";

/** @import { Connection } from "../connection.js" */
/** @import { Child } from "../dom.js" */

/** The board stays in view while the lists under it scroll. */
class Review {
  /** @param {Tiles} tiles @param {string[]} veiled */
  constructor(tiles, veiled) {
    this.board = new Board(tiles, "div");
    this.veiled = veiled;
    /** For words that are to be drawn one way of several. @type {Map<string, number[]>} */
    this.paths = new Map();
    this.caption = el("p", "caption");
    this.actions = el("footer");
  }

  /** @param {string} word */
  trace(word) {
    const path = this.paths.get(word) ?? this.board.trace(word) ?? [];
    this.board.draw(path);
    fill(this.caption, spelt(word));
    return path.map((cell) => this.board.cells[cell].ariaLabel).join("; ");
  }

  /** @param {string[]} words @param {string[]} struck @param {string[]} doubled */
  chips(words, struck = [], doubled = []) {
    const chips = [...words, ...struck].map((word) => {
      const chip = button(
        "",
        () => {
          label(false);
          document.querySelector(".chip.picked")?.classList.remove("picked");
          chip.classList.add("picked");
          speak(this.trace(word));
        },
        "chip",
        { repeats: true },
      );
      const label = (/** @type {boolean} */ isVeiled) => {
        const isStruck = struck.includes(word);
        const text = isVeiled ? tr("(rude word)") : spelt(word);
        fill(
          chip,
          isStruck ? el("s", "", text) : text,
          doubled.includes(word) && el("small", "", "×2"),
        );
        // Translators: It scored nothing, since someone else found it too.
        chip.ariaLabel = isStruck ? tr("{word}, struck", { word: chip.textContent }) : null;
      };
      label(this.veiled.includes(word));
      return chip;
    });
    return el("div", "chips", ...chips);
  }

  /** @param {string} title @param {string} headline @param {string} note @param {Child[]} lists */
  page(title, headline, note, ...lists) {
    return el(
      "section",
      "review",
      el(
        "header",
        "",
        el("small", "", title),
        el("h1", "", headline),
        el("p", "", note),
        this.caption,
      ),
      this.board.root,
      this.actions,
      el("div", "lists", ...lists),
    );
  }

  /** @param {Base} view @param {Connection} connection @param {string} next A button's label. */
  offer({ party, key }, connection, next, isMidMatch = false) {
    const mayGoOn = party ? party.youLead : isMidMatch;
    const wait = party
      ? tr("Waiting for {name}", { name: party.leader })
      : tr("Go back to Discord for another game.");
    fill(
      this.actions,
      party?.youLead &&
        carefulButton(tr("Change game"), tr("Take everyone back to choose a game?"), () =>
          connection.act("gather", key),
        ),
      mayGoOn && next && button(next, () => connection.act("next", key), "button main"),
      !mayGoOn && el("p", "", wait),
    );
  }
}

/** @param {ResultsView} view @param {Connection} connection @returns {Scene<ResultsView>} */
export function results(view, connection) {
  const review = new Review(view.board, view.veiled);
  /** @param {boolean} open @param {Child[]} summary @param {Child[]} body */
  const fold = (open, summary, ...body) =>
    Object.assign(el("details", "", el("summary", "", ...summary), ...body), { open });
  const rows = view.table.map((row) =>
    fold(
      row.you && row.words > 0 && (view.players < 4 || (row.place ?? 0) > 3),
      standing(row, view),
      review.chips(row.scored, row.struck, row.doubled),
    ),
  );
  /** @param {string} name @param {string[]} words */
  const wordList = (name, words, open = false) =>
    words.length > 0 &&
    fold(
      open,
      [
        el("span", "name", name),
        el("small", "", trn("{count} word", "{count} words", words.length)),
      ],
      review.chips(words),
    );
  const advice = el("div", "lesson");
  const coach = fold(false, [el("span", "name", tr("Coach"))], advice);
  coach.addEventListener("toggle", () => {
    if (coach.open && !advice.hasChildNodes()) connection.act("coach", view.key);
  });
  const isBest = view.bestBefore !== null && view.table[0]?.points > view.bestBefore;
  const notes = [
    isBest && tr("A personal best!"),
    howItWent(view),
    !view.isRanked && tr("Just for fun."),
  ];
  if (view.longest && !view.veiled.includes(view.longest)) review.trace(view.longest);
  return {
    root: review.page(
      view.title,
      headline(view),
      notes.filter(Boolean).join(" "),
      view.notice && el("div", "warning", view.notice),
      ...view.teams.map((team) => el("div", "row team", ...teamStanding(team, view))),
      ...rows,
      view.atPar !== null &&
        el(
          "p",
          "",
          tr("Reaching your par, the points you usually get, scores {score}.", {
            score: view.atPar,
          }),
        ),
      view.missed && coach,
      view.missed ? wordList(tr("Nobody found"), view.missed, true) : el("p", "", view.secret),
      wordList(tr("Rarer words"), view.rare),
    ),
    lesson({ tips }) {
      const lines = tips.flatMap(({ heading, words, path }) => {
        if (path.length) review.paths.set(words[0][0], path);
        const worths = words.map(([word, worth]) => el("div", "", review.chips([word]), worth));
        return [el("b", "", heading), ...worths];
      });
      fill(advice, ...lines);
      if (tips[0].words.length) review.trace(tips[0].words[0][0]);
    },
    update(view) {
      const isMidMatch = view.matchRound < view.matchLength;
      review.offer(view, connection, isMidMatch ? tr("Next round") : tr("Play again"), isMidMatch);
    },
  };
}

/** @param {SolutionView} view @param {Connection} connection @returns {Scene<SolutionView>} */
export function solution(view, connection) {
  const review = new Review({ tiles: view.grid, width: view.size }, []);
  const solvers = el("div");
  const isSolved = view.outcome === "solved";
  const time = minutes(view.seconds ?? 0);
  return {
    root: review.page(
      view.title,
      isSolved ? tr("Solved!") : tr("The answer"),
      isSolved
        ? trn("{count} point in {time}.", "{count} points in {time}.", view.points, { time })
        : "",
      solvers,
      el("p", "", tr("Tap a clue to see its path.")),
      review.chips(view.clues),
    ),
    update(view) {
      const rows = view.solvers.map((each, index) =>
        el("div", "row", ...ranked(each, index + 1, each.points, minutes(each.seconds))),
      );
      fill(solvers, ...rows);
      review.offer(view, connection, "");
    },
  };
}
