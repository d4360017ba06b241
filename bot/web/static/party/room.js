// A party's room between games, where its leader picks the next.

import { button, el, fill, logo } from "../dom.js";
import { tr, trn } from "../speech.js";

/** @import { Connection } from "../connection.js" */

/** @param {Invitation} view */
export function invitation({ code, address, qr }, caption = tr("Room code")) {
  const where = address
    ? tr("Scan, or open {address}", { address })
    : tr("Start the party with --lan to invite phones.");
  return el(
    "div",
    "invitation",
    qr && el("img", { src: qr, alt: tr("QR code of this room's address") }),
    el("div", "", el("small", "", caption), el("b", "", code), el("small", "", where)),
  );
}

/** @param {Seated} player */
export const playerName = ({ name, leads, isHere }) => [
  leads && el("span", { role: "img", "aria-label": tr("Leader") }, "★"),
  el("bdi", "", name),
  // Translators: Beside the name of a player whose page is closed.
  !isHere && el("small", "", tr("away")),
];

/** The rows of a list of class `players`. @param {RoomView} view */
export const playerList = (view) =>
  view.players.map((player) => {
    const { points, matches, rounds } = player.score;
    const scores = [
      points > 0 && trn("{count} point", "{count} points", points),
      matches > 0 && trn("{count} match won", "{count} matches won", matches),
      rounds > 0 && trn("{count} round won", "{count} rounds won", rounds),
    ].filter(Boolean);
    return el(
      "li",
      player.you ? "you" : player.isHere ? "" : "away",
      ...playerName(player),
      scores.length > 0 && el("small", "", scores.join(" · ")),
    );
  });

/** @typedef {[value: string | number, label: string, ...rest: string[]][]} Options */

/** @param {RoomView} view @returns {[name: string, legend: string, Options, games: string][]} */
const questions = (view) => [
  [
    "game",
    tr("Game"),
    [
      ["boggle", tr("Boggle")],
      ["scramble", tr("Scramble")],
      ["puzzle", tr("Puzzle")],
      ["hunt", tr("Hunt")],
    ],
    "",
  ],
  [
    "dice",
    tr("Size"),
    [
      ["new", "4×4"],
      ["master", "5×5"],
      ["super_big", "6×6"],
    ],
    "boggle",
  ],
  ["mode", tr("Mode"), view.modes, "boggle scramble"],
  [
    "against",
    tr("Computer"),
    [
      ["", tr("Nobody")],
      ["easy", tr("Easy")],
      ["medium", tr("Medium")],
      ["hard", tr("Hard")],
      ["match", tr("Our level")],
    ],
    "boggle scramble",
  ],
  [
    "rounds",
    tr("Rounds"),
    [
      [1, "1"],
      [3, "3"],
      [5, "5"],
    ],
    "boggle scramble",
  ],
  [
    "seconds",
    tr("Time"),
    [
      [60, "1:00"],
      [90, "1:30"],
      [120, "2:00"],
      [180, "3:00"],
    ],
    "boggle scramble",
  ],
  [
    "size",
    tr("Size"),
    [
      [3, "3×3"],
      [4, "4×4"],
      [5, "5×5"],
    ],
    "puzzle",
  ],
  [
    "level",
    tr("Level"),
    [
      ["easy", tr("Easy")],
      ["medium", tr("Medium")],
      ["hard", tr("Hard")],
    ],
    "puzzle",
  ],
];

/** @returns {Record<string, string>} */
const aboutGames = () => ({
  puzzle: tr("Race to rebuild the only board that holds some words."),
  hunt: tr("No clock: find every common word on today's board."),
});

/** @param {RoomView} view @param {Connection} connection @returns {Scene<RoomView>} */
export function room(view, connection) {
  let { choices } = view;
  const [players, about, actions] = [el("ul", "players"), el("p"), el("footer")];
  const fields = questions(view).map(([name, legend, options, games]) => {
    const inputs = options.map(([value]) => {
      const input = el("input", { type: "radio", name, value: `${value}` });
      input.addEventListener("change", () => choose(name, value));
      return input;
    });
    const labels = inputs.map((input, index) => el("label", "", input, options[index][1]));
    const set = el("fieldset", "", el("legend", "", legend), el("div", "", ...labels));
    return { name, games, inputs, set };
  });

  const language = el("select", { "aria-label": tr("Language of the words") });
  language.append(...view.languages.map(([value, label]) => el("option", { value }, label)));
  language.addEventListener("change", () => choose("language", language.value));
  const languageSet = el("fieldset", "", el("legend", "", tr("Language")), el("div", "", language));
  languageSet.hidden = view.languages.length < 2;
  const sets = [languageSet, ...fields.map(({ set }) => set)];

  /** @param {string} name @param {string | number} value */
  function choose(name, value) {
    choices = { ...choices, [name]: value };
    connection.act("choose", view.key, { choices });
    drawChoices();
  }

  function drawChoices() {
    language.value = `${choices.language}`;
    for (const { name, games, inputs, set } of fields) {
      set.hidden = games !== "" && !games.includes(`${choices.game}`);
      for (const input of inputs) input.checked = input.value === `${choices[name]}`;
    }
    fill(
      about,
      aboutGames()[choices.game] ?? view.modes.find(([mode]) => mode === choices.mode)?.[2],
    );
  }

  function drawStart() {
    start.disabled = connection.pending(view.key).some(({ type }) => type === "start");
    fill(start, start.disabled ? tr("Dealing…") : tr("Start"));
  }

  const start = button(
    tr("Start"),
    () => {
      connection.act("start", view.key);
      drawStart();
    },
    "button main",
  );
  return {
    root: el(
      "section",
      "room",
      logo(),
      invitation(view),
      players,
      el("div", "choices", ...sets, about),
      actions,
    ),
    update(view) {
      // An answer to an earlier tap must not take back a later one.
      choices = connection
        .pending(view.key)
        .reduce((last, each) => each.choices ?? last, view.choices);
      for (const set of sets) set.disabled = !view.party?.youLead;
      drawChoices();
      fill(players, ...playerList(view));
      drawStart();
      if (!view.party?.youLead)
        fill(actions, el("p", "", tr("Waiting for {name} to start", { name: view.party?.leader })));
      else if (!actions.contains(start)) fill(actions, start);
    },
  };
}
