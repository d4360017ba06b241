// A party: the door, and the room where its leader picks a game.

import { button, el, fill, logo, message, recall, remember } from "./dom.js";
import { localised, tr, trn } from "./speech.js";

/** @import { Connection } from "./connection.js" */

/** @param {string} code As in the invitation, if there was one. @param {() => void} enter */
export async function door(code, enter) {
  const { hasRooms, mayOpen } = await (await fetch("door")).json();
  if (!hasRooms) {
    return message(
      tr("Open this from Discord"),
      el("p", "", tr("Press Touch board under a game for your own link.")),
    );
  }
  const name = el("input", {
    autocomplete: "nickname",
    maxlength: "32",
    value: recall("name", ""),
  });
  const typedCode = el("input", {
    autocapitalize: "characters",
    autocomplete: "off",
    maxlength: "12",
    value: code,
  });
  const codeField = el("label", "", tr("Room code"), typedCode);
  codeField.hidden = Boolean(code);
  const fault = el("p", { class: "fault", role: "alert" });

  /** @param {string | null} code Null opens a new room. */
  async function join(code) {
    form.inert = true;
    const answer = await fetch(localised("door"), {
      method: "POST",
      body: JSON.stringify({ name: name.value, code }),
    })
      .then((response) => response.json())
      .catch(() => ({ refusal: tr("The host's computer does not answer: check the Wi-Fi.") }));
    form.inert = false;
    if (answer.refusal) {
      codeField.hidden = false;
      return fill(fault, answer.refusal);
    }
    remember("name", name.value);
    seats.set(answer.code, answer.token);
    history.replaceState(null, "", `#room=${answer.code}`);
    enter();
  }

  const form = el(
    "form",
    "",
    el("label", "", tr("Your name"), name),
    codeField,
    fault,
    el("button", "button main", tr("Join")),
    mayOpen && !code && button(tr("Open a new room"), () => join(null)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(mayOpen && !typedCode.value.trim() ? null : typedCode.value);
  });
  return message(code ? tr("Room {code}", { code }) : tr("Swipe words with friends"), form);
}

/** This browser's token for each of its last few rooms. */
export const seats = {
  /** @type {[code: string, token: string][]} */
  kept: recall("seats", []),
  /** @param {string} code */
  get(code) {
    return new Map(this.kept).get(code);
  },
  /** @param {string} code @param {string} token */
  set(code, token) {
    this.kept = [...this.kept.slice(-4), [code, token]];
    remember("seats", this.kept);
  },
};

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
  const where = view.address
    ? tr("Scan, or open {address}", { address: view.address })
    : tr("Start the party with --lan to invite phones.");
  return {
    root: el(
      "section",
      "room",
      logo(),
      el(
        "div",
        "invitation",
        view.qr && el("img", { src: view.qr, alt: tr("QR code of this room's address") }),
        el(
          "div",
          "",
          el("small", "", tr("Room code")),
          el("b", "", view.code),
          el("small", "", where),
        ),
      ),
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
      const rows = view.players.map(({ name, you, score: [points, wins] }, index) =>
        el(
          "li",
          you ? "you" : "",
          index === 0 && el("span", { role: "img", "aria-label": tr("Leader") }, "★"),
          el("bdi", "", name),
          points > 0 &&
            el(
              "small",
              "",
              trn("{count} point", "{count} points", points),
              " · ",
              trn("{count} win", "{count} wins", wins),
            ),
        ),
      );
      fill(players, ...rows);
      drawStart();
      if (!view.party?.youLead)
        fill(actions, el("p", "", tr("Waiting for {name} to start", { name: view.party?.leader })));
      else if (!actions.contains(start)) fill(actions, start);
    },
  };
}
