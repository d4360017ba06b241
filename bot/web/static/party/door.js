// A party's door: where a browser gives a name and a code, and gets its seat.

import { button, el, fill, message, notice, recall, remember, submitButton } from "../dom.js";
import { fetchJson, tr } from "../speech.js";

const MOVE_CODE_LENGTH = 8;

/** This browser's token for each of its last few rooms. */
export const seats = {
  /** @type {[code: string, token: string][]} For when storage is switched off. */
  kept: [],
  /** @param {string} code */
  get(code) {
    return new Map(recall("seats", this.kept)).get(code);
  },
  /** @param {string} code @param {string} token */
  set(code, token) {
    const others = recall("seats", this.kept).filter(([each]) => each !== code);
    this.kept = [...others.slice(-4), [code, token]];
    remember("seats", this.kept);
  },
};

// A party's origin is not secure, so there is no crypto.randomUUID.
const newKey = crypto.getRandomValues(new Uint32Array(5)).join("-");

/** The secret by which the host knows this browser, from one evening to the next. */
function browserKey() {
  const key = recall("browser", newKey);
  remember("browser", key);
  return key;
}

/** @param {RequestInit} [request] */
async function knock(request) {
  const worry = () => notice(tr("No answer yet: check the Wi-Fi. Trying again…"));
  const answer = await fetchJson("door", request, worry);
  notice("");
  return answer;
}

/** @param {string} code As in the invitation, if there was one. @param {() => void} enter */
export async function door(code, enter) {
  const { hasRooms, mayOpen } = await knock();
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
  const typed = el("input", {
    autocapitalize: "characters",
    autocomplete: "off",
    maxlength: "12",
    value: code,
  });
  const nameField = el("label", "", tr("Your name"), name);
  const codeField = el("label", "", tr("Room code"), typed);
  const isMove = code.length === MOVE_CODE_LENGTH;
  [nameField.hidden, codeField.hidden] = [isMove, Boolean(code)];
  const fault = el("p", { class: "fault", role: "alert" });
  const typedCode = () => typed.value.replace(/[^a-z\d]/gi, "").toUpperCase();
  let isKnocking = false;

  /** @param {string} sentence */
  function refuse(sentence) {
    nameField.hidden = codeField.hidden = false;
    fill(fault, sentence);
  }

  /** @param {string | null} code Null opens a new room. */
  async function join(code) {
    if (isKnocking) return;
    isKnocking = true;
    const body = JSON.stringify({ name: name.value, code, browser: browserKey() });
    const answer = await knock({ method: "POST", body });
    isKnocking = false;
    if (answer.refusal) return refuse(answer.refusal);
    remember("name", answer.name);
    seats.set(answer.code, answer.token);
    history.replaceState(null, "", `#room=${answer.code}`);
    enter();
  }

  function watch() {
    if (typedCode()) location.hash = `table=${typedCode()}`;
    else refuse(tr("Type the room code, which is on the host's screen."));
  }

  const form = el(
    "form",
    "",
    nameField,
    codeField,
    fault,
    submitButton(tr("Join")),
    !isMove && button(tr("Be the screen for the table"), watch),
    mayOpen && !code && button(tr("Open a new room"), () => join(null)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(typed.value);
  });
  if (isMove) return message(tr("Bring your seat to this device"), form);
  return message(code ? tr("Room {code}", { code }) : tr("Swipe words with friends"), form);
}
