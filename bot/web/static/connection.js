// The socket: it comes back by itself, keeps the server's time, and holds words until judged.

import { notice, recall, remember } from "./dom.js";
import { localised, tr } from "./speech.js";

const PING = JSON.stringify({ type: "ping" });
const PING_SECONDS = 4;
const PINGS_TO_MAKE_A_GAME = 8;
const LONGEST_PAUSE_SECONDS = 3;

/** Setting the phone's clock does not move it. It may stop in a sleep, until the next pong. */
const steadySeconds = () => performance.now() / 1000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #token;
  #listener;
  #failures = 0;
  #isReady = false;
  #isOver = false;
  /** Pings with no answer. It is set below 0 while the server may be making a puzzle. */
  #unanswered = 0;
  #excuse = "";
  /** Whether a notice says that the game cannot be shown yet. */
  #isHeldUp = false;
  #offset = 0;
  /** @type {{game: string, word: string, sent: number}[]} */
  #waiting;

  /** @param {string} token @param {(message: any) => void} listener */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
    this.id = token.slice(0, 6);
    this.#waiting = recall(`words-${this.id}`, []);
    this.#connect();
    setInterval(() => this.#check(), PING_SECONDS * 1000);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** The server's time, in seconds. */
  now() {
    return steadySeconds() + this.#offset;
  }

  /** False if there is no connection. @param {object} message */
  send(message) {
    if (this.#isReady) this.#socket?.send(JSON.stringify(message));
    return this.#isReady;
  }

  /** @param {string} type @param {string} game */
  press(type, game) {
    if (type === "start") this.#unanswered = -PINGS_TO_MAKE_A_GAME;
    return this.send({ type, game });
  }

  /** @param {string} game @param {string} word */
  enter(game, word) {
    if (this.waitingIn(game).includes(word)) return;
    this.#waiting.push({ game, word, sent: Number(this.send({ type: "word", game, word })) });
    this.#save();
  }

  /** @param {string} game */
  waitingIn(game) {
    return this.#waiting.filter((each) => each.game === game).map((each) => each.word);
  }

  #save() {
    remember(`words-${this.id}`, this.#waiting.length ? this.#waiting : undefined);
  }

  #connect() {
    const socket = new WebSocket(localised("socket").replace("http", "ws"));
    this.#socket = socket;
    this.#unanswered = 0;
    socket.onopen = () => {
      this.#unanswered = -PINGS_TO_MAKE_A_GAME;
      socket.send(JSON.stringify({ token: this.#token }));
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    this.#isReady = false;
    if (this.#isOver) return;
    notice(this.#excuse || tr("Reconnecting… Your words are kept."));
    this.#excuse = "";
    const pause = Math.min(0.2 * 2 ** this.#failures++, LONGEST_PAUSE_SECONDS);
    setTimeout(() => this.#connect(), pause * (500 + 500 * Math.random()));
  }

  /** A phone that slept or changed network may hold a dead socket that still looks open. */
  #check() {
    if (this.#unanswered++ > 0) this.#drop();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(PING);
  }

  /** @param {any} message */
  #hear(message) {
    this.#unanswered = 0;
    if (message.now) this.#setClock(message.now);
    if (message.type === "goodbye") [this.#isOver, this.#excuse] = [message.isFinal, message.text];
    if (message.type === "pong") this.#failures = 0;
    if (message.type === "verdict") this.#settle(message);
    if (message.lasts) this.#isHeldUp = true;
    if (message.type === "view" && this.#isHeldUp && !message.isHeldUp) {
      this.#isHeldUp = false;
      notice("");
    }
    if (message.type === "view" && !this.#isReady) this.#resume();
    this.#listener(message);
  }

  /** A message can only be late, so a small step back is delay and not a change of clock. */
  #setClock(/** @type {number} */ now) {
    const offset = now - steadySeconds();
    if (!this.#isReady || offset > this.#offset || offset < this.#offset - 5) this.#offset = offset;
  }

  #resume() {
    this.#isReady = true;
    notice("");
    for (const each of this.#waiting) {
      each.sent += 1;
      this.send({ type: "word", game: each.game, word: each.word });
    }
    this.#save();
  }

  /** @param {Verdict} verdict */
  #settle(verdict) {
    const { game, word } = verdict;
    const entry = this.#waiting.find((each) => each.game === game && each.word === word);
    this.#waiting = this.#waiting.filter((each) => each !== entry);
    this.#save();
    // It arrived the first time, and only the answer was lost.
    if (entry && entry.sent > 1 && verdict.verdict === "already_yours") {
      Object.assign(verdict, { verdict: "accepted", reason: undefined });
    }
  }
}
