// The daily hunt: every common word of one board, with no clock.

import { button, carefulButton, closeDialog, el, fill, openDialog } from "../dom.js";
import { lettered, spelt } from "../language.js";
import { tr, trn } from "../speech.js";
import { Speller } from "../tiles/speller.js";
import { ranked } from "./standings.js";

/** @import { Connection } from "../connection.js" */

/** @param {HuntView} view @param {Connection} connection @returns {Scene<HuntView>} */
export function hunt(view, connection) {
  const { key } = view;
  const rule = tr("Find every common word of 4 letters or more.");
  const prompt = `${rule} ${view.twoTileLetters}`.trim();
  const speller = new Speller(view.board, prompt, (word) => connection.enter(key, word));
  const [rank, score, bar] = [el("div", "rank"), el("div", "score"), el("i")];
  const [warning, hints, hunters] = [el("p", "warning"), el("ul", "chips hints"), el("div")];
  const left = el("table", { class: "left", "aria-label": tr("Words left") });
  const list = el("ul", { class: "chips", "aria-label": tr("Your words"), tabindex: "0" });
  const hint = button("", () => connection.act("hunt_hint", key, { hints_left: view.hintsLeft }));
  const points = button("", () => {
    connection.act("look", key); // Others may have moved since.
    openDialog(tr("Today's hunters"), hunters, button(tr("Close"), closeDialog));
  });
  const leave = carefulButton(tr("Change game"), tr("Take everyone back to choose a game?"), () =>
    connection.act("gather", key),
  );
  let { fine } = view;

  function drawProgress() {
    const { found, total, nextRank } = view;
    const next = nextRank
      ? // Translators: How many more words earn the next rank, as in "3 to Scout".
        tr("{words} to {rank}", { words: nextRank[1], rank: nextRank[0] })
      : tr("All found!");
    fill(rank, el("b", "", view.rank), el("small", "", next));
    // Translators: Under the number of words found.
    const outOf = trn("of {count} word", "of {count} words", total);
    fill(score, el("b", "", `${found.length}`), el("small", "", outOf));
    bar.style.scale = `${found.length / total} 1`;
    const lengths = view.left.map(([length]) => el("th", { scope: "col" }, `${length}`));
    const counts = view.left.map(([, words]) => el("td", "", `${words}`));
    fill(
      left,
      // Translators: Heads a row of word lengths.
      el("tr", "", el("th", { scope: "row" }, tr("Letters")), ...lengths),
      el("tr", "", el("th", { scope: "row" }, tr("Words left")), ...counts),
    );
    left.hidden = !counts.length;
  }

  function drawTable() {
    fill(points, trn("{count} point", "{count} points", view.points), "\u00a0›");
    const rows = view.table.map((each) => {
      const words = trn("{count} word", "{count} words", each.found);
      return el("div", "row", ...ranked(each, each.place, each.points, words));
    });
    fill(hunters, ...rows, !rows.length && el("p", "", tr("Nobody has scored yet.")));
  }

  return {
    root: el(
      "section",
      "play hunt",
      el("header", "", el("h1", "", tr("Daily hunt")), rank, score, el("div", "bar", bar)),
      el("div", "status", warning, left, hints),
      speller.bubble,
      speller.board.root,
      el("footer", "", leave, points, hint, speller.turnButton),
      list,
    ),
    update(next) {
      [view, fine] = [next, next.fine];
      drawProgress();
      drawTable();
      fill(warning, view.notice);
      fill(hints, ...view.hints.map((text) => el("li", "chip waiting", lettered(text))));
      fill(hint, tr("Hint"), `\u00a0(${view.hintsLeft})`);
      hint.disabled = !view.hintsLeft || !view.nextRank;
      leave.hidden = !view.party?.youLead;
      for (const [cell, element] of speller.board.cells.entries()) {
        element.classList.toggle("faded", view.faded.includes(cell));
        element.title = view.faded.includes(cell) ? tr("In no word that is left") : "";
      }
      fill(
        list,
        ...[...view.found].reverse().map((word) => el("li", "chip", spelt(word))),
        ...[...view.bonus]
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
