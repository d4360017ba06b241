// The daily hunt: every common word of one board, with no clock.

import { button, carefulButton, el, fill } from "../dom.js";
import { lettered, spelt } from "../language.js";
import { tr, trn } from "../speech.js";
import { Speller } from "../tiles/speller.js";

/** @import { Connection } from "../connection.js" */

/** @param {HuntView} view @param {Connection} connection @returns {Scene<HuntView>} */
export function hunt(view, connection) {
  const { key } = view;
  const rule = tr("Find every common word of 4 letters or more.");
  const prompt = `${rule} ${view.twoTileLetters}`.trim();
  const speller = new Speller(view.board, prompt, (word) => connection.enter(key, word));
  const [rank, score, bar, next] = [el("div", "clock rank"), el("div", "score"), el("i"), el("h2")];
  const left = el("ul", { class: "rivals", "aria-label": tr("Words left") });
  const list = el("ul", { class: "chips", "aria-label": tr("Your words"), tabindex: "0" });
  const hint = button("", () => connection.act("hunt_hint", key, { hints_left: hintsToBuy }));
  let hintsToBuy = view.hintsLeft;
  let fine = view.fine;
  const leave = carefulButton(tr("Change game"), tr("Take everyone back to choose a game?"), () =>
    connection.act("gather", key),
  );
  return {
    root: el(
      "section",
      "play",
      el("header", "", el("h1", "", tr("Daily hunt")), rank, score, el("div", "bar", bar)),
      left,
      speller.bubble,
      speller.board.root,
      el("footer", "", next, leave, hint, speller.turnButton),
      list,
    ),
    update({ found, bonus, total, faded, hints, hintsLeft, nextRank, party, ...view }) {
      [fine, hintsToBuy] = [view.fine, hintsLeft];
      fill(rank, view.rank);
      // Translators: Under the number of words found.
      const outOf = trn("of {count} word", "of {count} words", total);
      fill(score, el("b", "", `${found.length}`), el("small", "", outOf));
      bar.style.scale = `${found.length / total} 1`;
      if (nextRank) {
        // Translators: How many more words earn the next rank, as in "3 to Scout".
        fill(next, tr("{words} to {rank}", { words: nextRank[1], rank: nextRank[0] }));
      } else fill(next, "★ ", tr("All found!"));
      fill(
        left,
        ...view.left.map(([length, words]) =>
          el("li", "", trn("{count} letter", "{count} letters", length), el("b", "", `${words}`)),
        ),
      );
      fill(hint, tr("Hint"), ` (${hintsLeft})`);
      hint.disabled = !hintsLeft || !nextRank;
      leave.hidden = !party?.youLead;
      for (const [cell, element] of speller.board.cells.entries()) {
        element.classList.toggle("faded", faded.includes(cell));
        element.title = faded.includes(cell) ? tr("In no word that is left") : "";
      }
      fill(
        list,
        ...(view.notice ? [el("li", "chip fine", `⚠️ ${view.notice}`)] : []),
        ...hints.map((text) => el("li", "chip waiting", lettered(text))),
        ...[...found].reverse().map((word) => el("li", "chip", spelt(word))),
        ...[...bonus]
          .reverse()
          .map((word) => el("li", "chip theirs", spelt(word), el("small", "", tr("bonus")))),
      );
    },
    verdict(verdict) {
      const cost = (verdict.fine ?? fine) - fine;
      fine += cost;
      speller.show(verdict, verdict.isBonus ? tr("Bonus word") : "", cost);
    },
    key: (event) => speller.key(event),
  };
}
