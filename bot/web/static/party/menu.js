// The room's menu, one tap away in every game: its code, its players, and your own seat.

import { button, carefulButton, closeDialog, el, fill, openDialog, submitButton } from "../dom.js";
import { tr } from "../speech.js";
import { invitation, playerName } from "./room.js";

/** @import { Connection } from "../connection.js" */

/** Stands in for a game's key, since these actions outlast any game. */
export const SEAT = "seat";

export class RoomMenu {
  #connection;
  #players = el("ul", "seats");
  /** @type {RoomSummary | null} */
  #room = null;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** Put its button beside the screen's title. @param {HTMLElement} root @param {string} code */
  addTo(root, code) {
    const opener = button("", () => this.#open(), "room-button");
    opener.setAttribute("aria-label", tr("Room {code}: players and your seat", { code }));
    const title = root.querySelector("header > :first-child, .logo");
    const row = el("div", "titled");
    title?.replaceWith(row);
    fill(row, opener, title);
  }

  /** @param {RoomSummary} room */
  update(room) {
    const isSame = JSON.stringify(room.players) === JSON.stringify(this.#room?.players);
    this.#room = room;
    if (isSame) return;
    const youLead = room.players.some(({ you, leads }) => you && leads);
    const rows = room.players.map((player) => {
      const { id, name, you, isHere } = player;
      /** @param {string} type @param {string} label @param {string} question */
      const offer = (type, label, question) =>
        carefulButton(label, question, () => this.#act(type, { player: id }));
      const isOthers = youLead && !you;
      return el(
        "li",
        "",
        el("span", "", ...playerName(player)),
        isOthers &&
          isHere &&
          offer("lead", tr("Make leader"), tr("Let {name} lead the room?", { name })),
        isOthers && offer("remove", tr("Remove"), tr("Remove {name} from the room?", { name })),
      );
    });
    fill(this.#players, ...rows);
  }

  /** @param {Invitation & {minutes: number}} offer */
  showMove(offer) {
    openDialog(
      tr("Move to another device"),
      invitation(offer, tr("Seat code")),
      el(
        "p",
        "",
        tr(
          "On the other device, type this as the room code. It works once, for {minutes} minutes. Whoever uses it plays as you.",
          offer,
        ),
      ),
      button(tr("Close"), closeDialog),
    );
  }

  /** @param {string} type */
  #act(type, fields = {}) {
    this.#connection.act(type, SEAT, fields);
  }

  #open() {
    if (!this.#room) return;
    const { code } = this.#room;
    const table = { class: "button", href: `#table=${code}`, target: "_blank" };
    openDialog(
      tr("Room {code}", { code }),
      invitation(this.#room),
      this.#players,
      el(
        "div",
        "buttons",
        button(tr("Change your name"), () => this.#rename()),
        button(tr("Move to another device"), () => this.#act("move")),
        el("a", table, tr("Screen for the table")),
        carefulButton(tr("Leave the room"), tr("Leave the room? Your scores are kept."), () =>
          this.#act("leave"),
        ),
      ),
      button(tr("Close"), closeDialog, "button main"),
    );
  }

  #rename() {
    const value = this.#room?.players.find(({ you }) => you)?.name ?? "";
    const name = el("input", { autocomplete: "nickname", maxlength: "32", value });
    const buttons = el(
      "div",
      "buttons",
      button(tr("Cancel"), closeDialog),
      submitButton(tr("Save")),
    );
    const form = el("form", "", el("label", "", tr("Your name"), name), buttons);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#act("rename", { name: name.value });
      closeDialog();
    });
    openDialog(tr("Change your name"), form);
    name.focus();
    name.select();
  }
}
