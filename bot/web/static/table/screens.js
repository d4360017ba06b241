// The screen for the table: a room seen from no seat. Only such a screen loads this folder.

import { el, fill, logo, minutes } from "../dom.js";
import { countdown, scoring } from "../games/round.js";
import { byTeam, teamProgress } from "../games/standings.js";
import { invitation, playerList } from "../party/room.js";
import { tr, trn } from "../speech.js";
import { Board } from "../tiles/board.js";
import { reveal } from "./reveal.js";

/** @import { Connection } from "../connection.js" */

document.head.append(el("link", { rel: "stylesheet", href: "table/table.css" }));
document.documentElement.classList.add("for-the-table");

/** Between games, and during those that each plays on their own. @returns {Scene<RoomView>} */
function waiting() {
  const [way, about, players] = [el("div"), el("h2"), el("ul", "players")];
  return {
    root: el("section", "table-room", logo(), way, about, players),
    update(view) {
      fill(way, invitation(view));
      fill(about, "game" in view ? tr("This game is on your phones.") : tr("Join on your phone."));
      fill(players, ...playerList(view));
    },
  };
}

/** @param {RoundView & Invitation} view @param {Connection} connection @returns {Scene<RoundView>} */
function round(view, connection) {
  const clock = el("div", { class: "clock", role: "timer" });
  const [bar, team] = [el("i"), el("h2")];
  const counts = el("ul", { class: "counts", "aria-label": tr("Players and their words") });
  let { endsAt } = view;

  /** @param {Progress} progress */
  function progress({ runners, players, teamCount, ...rest }) {
    endsAt = rest.endsAt;
    fill(team, view.goals.length > 0 && teamProgress(teamCount, view.goals));
    const rows = byTeam(runners).map(({ name, words, points, team, par }) => {
      const count =
        points === null
          ? trn("{count} word", "{count} words", words)
          : trn("{count} point", "{count} points", points);
      return el(
        "li",
        "row",
        el("bdi", "name", name),
        el("small", "", par ? tr("par {par}", { par }) : team),
        el("b", "", count),
      );
    });
    const more = players - runners.length;
    fill(counts, ...rows, more > 0 && el("li", "row", `+${more}`));
    counts.classList.toggle("crowded", rows.length > 4);
  }

  return {
    root: el(
      "section",
      "table",
      new Board(view.board, "div").root,
      el("header", "", el("div", "", el("h1", "", view.title), clock), invitation(view)),
      el("div", "middle", el("div", "bar", bar), team, counts),
      el("p", "", view.rules),
    ),
    update: progress,
    progress,
    tick() {
      const left = endsAt - connection.now();
      const text = left > 0 ? minutes(left) : tr("Time!");
      if (clock.textContent !== text) fill(clock, text);
      clock.classList.toggle("ending", left > 0 && left <= 10);
      bar.style.scale = `${Math.min(1, Math.max(0, left / view.seconds))} 1`;
    },
  };
}

export const SCENES = { room: waiting, aside: waiting, countdown, round, scoring, results: reveal };
