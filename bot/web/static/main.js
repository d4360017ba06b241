// Connects, and keeps on the page whichever screen the server last described.

import { Connection } from "./connection.js";
import {
  button,
  byId,
  closeDialog,
  coverLastTap,
  el,
  fill,
  message,
  notice,
  remember,
} from "./dom.js";
import { hunt } from "./games/hunt.js";
import { puzzle } from "./games/puzzle.js";
import { results, solution } from "./games/results.js";
import { countdown, ready, round, scoring } from "./games/round.js";
import { learn } from "./language.js";
import { door, seats } from "./party/door.js";
import { RoomMenu, SEAT } from "./party/menu.js";
import { room } from "./party/room.js";
import { loadMessages, tr } from "./speech.js";

/** @import { Hello } from "./connection.js" */

/** @type {Record<string, (view: any, connection: Connection) => Scene<any>>} */
const SCENES = { room, ready, countdown, round, scoring, results, puzzle, solution, hunt };

/** @type {Scene<any> | null} */
let scene = null;
let [name, key] = ["", ""];

/** @param {HTMLElement} root */
function show(root) {
  closeDialog();
  coverLastTap();
  fill(byId("screen"), root);
  const first =
    root.querySelector("label:not([hidden]) > input:not([type])") ??
    root.querySelector("h1:not(.logo), h2, h1");
  if (!(first instanceof HTMLElement)) return;
  if (!(first instanceof HTMLInputElement)) first.tabIndex = -1;
  first.focus({ preventScroll: true });
}

/** @param {Hello} hello @param {string} code Of a seat's room. */
function play(hello, code, scenes = SCENES) {
  const connection = new Connection(hello, (told) => {
    learn(told);
    if (told.type === "view") {
      if (!scene || name !== told.view || key !== told.key) {
        [name, key] = [told.view, told.key];
        scene = scenes[name](told, connection);
        if (told.room) menu.addTo(scene.root, told.room.code);
        show(scene.root);
      }
      if (told.room) {
        menu.update(told.room);
        remember("name", told.room.players.find((/** @type {Seated} */ each) => each.you)?.name);
      }
      scene.update?.(told);
      scene.tick?.();
    } else if (told.type === "progress" && told.key === key) {
      scene?.progress?.(told);
    } else if (told.type === "lesson" && told.key === key) {
      scene?.lesson?.(told);
    } else if (told.type === "verdict") {
      if (told.game === key) scene?.verdict?.(told);
      if (told.verdict === "late")
        notice(tr("{word} came too late to count.", { word: told.word.toUpperCase() }), 5);
      if (told.verdict === "refused") notice(told.reason, 5);
    } else if (told.type === "move") {
      menu.showMove(told);
    } else if (told.type === "refusal") {
      notice(told.text, told.lasts ? 0 : 5);
    } else if (told.type === "goodbye" && told.isFinal) {
      scene = null;
      notice("");
      connection.forget(SEAT); // Or whoever had left would leave again on coming back.
      const again = () => {
        seats.set(code, "");
        start();
      };
      show(
        message(
          tr("This board is closed"),
          el("p", "", told.text),
          code && button(tr("Join again"), again, "button main"),
        ),
      );
    }
  });
  const menu = new RoomMenu(connection);
  // A move may have been made in chat meanwhile.
  addEventListener(
    "focus",
    () => !code && ["puzzle", "hunt"].includes(name) && connection.act("look", key),
  );
}

async function start() {
  const fragment = location.hash.slice(1);
  const code = fragment.startsWith("room=") ? fragment.slice(5).toUpperCase() : "";
  const token = code ? seats.get(code) : fragment;
  fill(byId("screen"), el("section", "card-page", el("p", "", tr("Shaking the tiles…"))));
  if (fragment.startsWith("table=")) {
    const screens = await import("./table/screens.js").catch(() => null);
    if (screens) play({ watch: fragment.slice(6) }, "", screens.SCENES);
    else dispatchEvent(new Event("unloaded")); // For boot.js.
  } else if (token) play({ token, room: code }, code);
  else show(await door(code, start));
}

addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => {
  // AltGr and Option make letters such as ł, and may look like a shortcut's keys.
  const isLetter = event.altKey && event.key > "~";
  if (isLetter || !(event.ctrlKey || event.metaKey || event.altKey)) scene?.key?.(event);
});
setInterval(() => scene?.tick?.(), 100);
loadMessages().then(start);
