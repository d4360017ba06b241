// A round in play, and the moments before and after it.

import { button, carefulButton, el, fill, message, minutes, speak } from "../dom.js";
import { lettered, spelt } from "../language.js";
import { tr, trn } from "../speech.js";
import { Speller } from "../tiles/speller.js";
import { byTeam, teamProgress } from "./standings.js";

/** @import { Connection } from "../connection.js" */

const SPOKEN_SECONDS = [60, 30, 10];

/** @param {RoundView} view @param {Connection} connection @returns {Scene<RoundView>} */
export function round(view, connection) {
  const words = new Map(view.words);
  let [latest, fine, lastLeft, isOver, isHandedIn] = [
    /** @type {Progress} */ (view),
    0,
    0,
    false,
    false,
  ];
  // The bubble has room for one sentence, and the list is empty at first.
  const [, prompt = view.rules, moreRules] = view.rules.match(/^(.+?\.) (.+)$/) ?? [];
  const speller = new Speller(view.board, prompt, (word) => {
    connection.enter(view.key, word);
    drawList();
  });
  const clock = el("div", { class: "clock", role: "timer" });
  const [score, bar, tally, warning] = [el("div", "score"), el("i"), el("h2"), el("p", "warning")];
  const rivals = el("ul", { class: "rivals", tabindex: "0" });
  const list = el("ul", { class: "chips", "aria-label": tr("Your words"), tabindex: "0" });
  // Translators: A small button that ends the round.
  const stop = carefulButton(tr("End"), tr("End this round now?"), () =>
    connection.act("stop", view.key),
  );

  function drawList() {
    const points = Math.max(0, [...words.values()].reduce((sum, each) => sum + each, 0) - fine);
    // Translators: Under the number of points.
    const unit = trn("point", "points", points);
    // Translators: Under the number of points, some of which may yet be struck.
    const soFar = trn("point so far", "points so far", points);
    // Translators: Under the number of points: what the player usually gets, and has to beat.
    const par = view.par && tr("par {par}", { par: view.par });
    fill(score, el("b", "", `${points}`), el("small", "", par || (view.isSecret ? soFar : unit)));
    if (view.goals.length) fill(tally, teamProgress(latest.teamCount, view.goals));
    else if (view.team)
      fill(tally, view.team, " · ", trn("{count} word", "{count} words", latest.teamCount));
    else fill(tally, trn("{count} word", "{count} words", words.size));
    const waiting = connection.waitingIn(view.key).filter((word) => !words.has(word));
    const others = latest.teamWords.filter(
      (word) => !words.has(word) && !latest.veiled.includes(word),
    );
    fill(
      list,
      ...waiting.reverse().map((word) => el("li", "chip waiting", lettered(word), "…")),
      ...[...words]
        .reverse()
        .map(([word, gain]) => el("li", "chip", spelt(word), el("small", "", `${gain}`))),
      ...others.map((word) => el("li", "chip theirs", spelt(word))),
    );
    if (moreRules && !list.firstChild) fill(list, el("li", "rules", el("small", "", moreRules)));
  }

  /** @param {Progress} progress */
  function progress(progress) {
    latest = progress;
    for (const [word, points] of progress.words ?? []) words.set(word, points);
    fine = progress.fine ?? fine;
    fill(warning, progress.notice ?? warning.textContent);
    const more = progress.players - progress.runners.length;
    const runners = progress.players > 1 ? progress.runners : [];
    rivals.ariaLabel =
      runners[0]?.points === null ? tr("Players and their words") : tr("Players and points");
    fill(
      rivals,
      ...byTeam(runners).map(({ name, you, words, points, team }) =>
        el(
          "li",
          you ? "you" : "",
          team && el("span", { role: "img", "aria-label": team }, team.split(" ")[0]),
          el("bdi", "", you ? tr("You") : name),
          el("b", "", `${points ?? words}`),
        ),
      ),
      more > 0 && el("li", "", `+${more}`),
    );
    drawList();
  }

  return {
    root: el(
      "section",
      "play",
      el("header", "", el("h1", "", view.title), clock, score, el("div", "bar", bar)),
      el("div", "status", rivals, warning),
      speller.bubble,
      speller.board.root,
      el("footer", "", tally, stop, speller.turnButton),
      list,
    ),
    update(view) {
      stop.hidden = !view.mayStop;
      progress(view);
    },
    progress,
    verdict(verdict) {
      if (verdict.points) words.set(verdict.word, verdict.points);
      const cost = (verdict.fine ?? fine) - fine;
      fine += cost;
      fill(warning, verdict.notice ?? warning.textContent);
      speller.show(verdict, `+${words.get(verdict.word)}`, cost);
      drawList();
    },
    key: (event) => speller.key(event),
    tick() {
      const exact = latest.endsAt - connection.now();
      const left = Math.ceil(exact);
      bar.style.scale = `${Math.min(1, Math.max(0, exact / view.seconds))} 1`;
      if (left <= 0 && !isOver) {
        isOver = stop.disabled = true;
        speller.lock(tr("Time!"));
        speak(tr("Time is up."));
      }
      if (left > 0 && isOver) {
        // The server's clock has been put back.
        isOver = isHandedIn = stop.disabled = false;
        speller.unlock();
        drawList();
      }
      if (exact < -0.3 && !isHandedIn && !connection.waitingIn(view.key).length) {
        isHandedIn = true;
        connection.act("hand_in", view.key);
      }
      if (left === lastLeft) return;
      lastLeft = left;
      fill(clock, minutes(left));
      clock.classList.toggle("ending", left <= 10);
      if (SPOKEN_SECONDS.includes(left))
        speak(trn("{count} second left.", "{count} seconds left.", left));
      if (left < -1)
        fill(tally, tr("Results in {seconds}…", { seconds: Math.max(1, view.grace + left) }));
    },
  };
}

/** @param {RoundView} view @param {Connection} connection @returns {Scene<RoundView>} */
export function countdown(view, connection) {
  const number = el("div", "countdown");
  return {
    root: message(view.title, number, el("p", "", view.rules)),
    tick() {
      const left = String(Math.max(1, Math.ceil(view.startsAt - connection.now())));
      if (number.textContent !== left) fill(number, el("b", "", left));
    },
  };
}

/** @param {Base} view @param {Connection} connection @returns {Scene<Base>} */
export function scoring(view, connection) {
  let askedAt = performance.now();
  return {
    root: message(tr("Adding up…")),
    tick() {
      if (performance.now() < askedAt + 2000) return;
      askedAt = performance.now();
      connection.act("look", view.key);
    },
  };
}

/** @param {Base & {day: string}} view @param {Connection} connection @returns {Scene<Base>} */
export const ready = (view, connection) => ({
  root: message(
    tr("Daily board"),
    el("p", "", view.day),
    el("p", "", tr("You have one try, and the clock starts when you do.")),
    button(tr("Start"), () => connection.act("start", view.key), "button main"),
  ),
});
