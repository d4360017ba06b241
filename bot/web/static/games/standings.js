// How a game's outcome is worded and ranked, on a phone and on the table's screen alike.

import { el } from "../dom.js";
import { tr, trn } from "../speech.js";

/**
 * The parts of a row in a table. With no `place`, as in co-op, nobody is ranked.
 * @param {{name: string, you: boolean}} player @param {number | null} place @param {number} points
 */
export const ranked = ({ name, you }, place, points, detail = "") => [
  place !== null && el("span", points ? `place place-${place}` : "place", `${place}`),
  el(
    "span",
    "who",
    // Translators: Beside the reader's own name.
    el("span", "name", el("bdi", "", name), you && el("small", "", " ", tr("you"))),
    el("small", "", detail),
  ),
  el("b", "", `${points}`),
];

/** @param {Standing} row @param {ResultsView} view */
export function standing(row, view) {
  const points = trn("{count} point", "{count} points", row.points);
  const details = [
    row.team,
    trn("{count} word", "{count} words", row.words),
    row.par && tr("{points}, par {par}", { points, par: row.par }),
    view.matchLength > 1 && !view.teams.length && tr("+{points} this round", { points: row.gain }),
    row.fine && tr("−{points} for wrong guesses", { points: row.fine }),
    row.isHelped && tr("used my word tools"),
    // Translators: What the round earned in the server's league.
    row.league && tr("league +{points}", { points: row.league }),
  ];
  return ranked(row, row.place, row.total, details.filter(Boolean).join(" · "));
}

/** @param {Team} team @param {ResultsView} view */
export function teamStanding(team, view) {
  const gain = view.matchLength > 1 && tr("+{points} this round", { points: team.gain });
  return ranked(
    team,
    team.place,
    team.total,
    [team.members.join(", "), gain].filter(Boolean).join(" · "),
  );
}

/** @param {ResultsView} view */
export function headline({ table, teams, goal, teamCount, matchRound, matchLength }) {
  if (!table.length) return tr("No words this time");
  if (goal) return teamCount >= goal ? tr("Goal reached!") : tr("Not quite!");
  const [first, second] = teams.length ? teams : table;
  if (!second)
    return trn("{count} point", "{count} points", table[0].par ? table[0].points : first.total);
  if (!first.total || !first.place) return tr("Nobody scored");
  if (second.place === 1) return matchRound < matchLength ? tr("Level so far") : tr("A tie!");
  const you = first.you && !teams.length;
  const name = teams.length ? tr("Team {name}", { name: first.name }) : first.name;
  if (matchRound < matchLength) return you ? tr("You lead") : tr("{name} leads", { name });
  if (matchLength === 1) return you ? tr("You win!") : tr("{name} wins!", { name });
  return you ? tr("You win the match!") : tr("{name} wins the match!", { name });
}

/** @param {number} found @param {number} goal */
export const teamTally = (found, goal) =>
  found < goal
    ? tr("Team: {found} of {goal}", { found, goal })
    : tr("Team: {found}, and the goal was {goal}", { found, goal });

/** How far a co-op team has come, towards the next of its goals. @param {number} found @param {number[]} goals */
export function teamProgress(found, goals) {
  const goal = goals.find((each) => each > found) ?? goals[goals.length - 1];
  return `${teamTally(found, goal)}${found >= goals[0] ? " ★" : ""}`;
}

/** @param {ResultsView} view */
export const howItWent = (view) =>
  view.goal
    ? `${teamTally(view.teamCount, view.goal)}.`
    : trn("{found} of {count} word found.", "{found} of {count} words found.", view.possible, {
        found: view.found,
      });

/** Each team's members together, still in their order. @param {Progress["runners"]} runners */
export const byTeam = (runners) => [...runners].sort((a, b) => a.team.localeCompare(b.team));
