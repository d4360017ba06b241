// The socket: it comes back by itself, keeps the server's time, and queues all that is done.

import { notice, recall, remember } from "./dom.js";
import { localised, tr } from "./speech.js";

/** @typedef {{token: string, room: string} | {watch: string}} Hello */
/** @typedef {{type: string, game: string} & Record<string, any>} Action */
/** @typedef {{id: number, action: Action, tries: number}} Queued */

const PING = JSON.stringify({ type: "ping" });
const PING_SECONDS = 4;
/** How long a socket has to answer after a sleep, when the round's grace may be running out. */
const WAKING_SECONDS = 1.5;
const FAILURES_TO_WORRY = 8;
const PINGS_TO_MAKE_A_GAME = 8;
const LONGEST_PAUSE_SECONDS = 3;

/** Setting the phone's clock does not move it. It may stop in a sleep, until the next pong. */
const steadySeconds = () => performance.now() / 1000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #hello;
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
  /** What has had no answer yet, oldest first. @type {Queued[]} */
  #queue;
  /** Those of them that this socket has sent. @type {Set<Queued>} */
  #sent = new Set();

  /** @param {Hello} hello @param {(message: any) => void} listener */
  constructor(hello, listener) {
    this.#hello = hello;
    this.#listener = listener;
    this.id = "token" in hello ? hello.token.slice(0, 6) : "table";
    this.#queue = recall(`queue-${this.id}`, []);
    this.#connect();
    setInterval(() => this.#check(), PING_SECONDS * 1000);
    const wake = () => {
      this.#check();
      setTimeout(() => this.#check(), WAKING_SECONDS * 1000);
    };
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /** The server's time, in seconds. */
  now() {
    return steadySeconds() + this.#offset;
  }

  /**
   * It waits through a lost connection or a reload, and is dropped if `game` is over by then.
   * @param {string} type @param {string} game The key of the view that it was done in.
   */
  act(type, game, fields = {}) {
    const action = { type, game, ...fields };
    if (JSON.stringify(this.#queue[this.#queue.length - 1]?.action) === JSON.stringify(action))
      return;
    const entry = { id: Math.random(), action, tries: 0 };
    this.#queue.push(entry);
    this.#save();
    this.#flush();
  }

  /** @param {string} game @param {string} word */
  enter(game, word) {
    if (!this.waitingIn(game).includes(word)) this.act("word", game, { word });
  }

  /** The actions that no view shows yet. @param {string} game */
  pending(game) {
    return this.#queue.map((each) => each.action).filter((each) => each.game === game);
  }

  /** Drop what waits. @param {string} game */
  forget(game) {
    for (const entry of this.#queue) if (entry.action.game === game) this.#save(entry);
  }

  /** The words that have no verdict yet. @param {string} game @returns {string[]} */
  waitingIn(game) {
    return this.pending(game).flatMap((each) => each.word ?? []);
  }

  /**
   * Words go at once, and the rest one at a time. Only the last one sent can then arrive twice,
   * and since each says what it was done to, the server finds nothing left to do.
   */
  #flush() {
    if (!this.#isReady) return;
    const next = this.#queue.find((each) => !each.action.word);
    for (const entry of this.#queue) {
      if (this.#sent.has(entry) || !(entry.action.word || entry === next)) continue;
      if (entry.action.type === "start") this.#unanswered = -PINGS_TO_MAKE_A_GAME;
      this.#sent.add(entry);
      this.#socket?.send(JSON.stringify({ ...entry.action, isRepeat: entry.tries++ > 0 }));
    }
    this.#save();
  }

  /** Another tab's entries are left as they are. @param {Queued} [answered] */
  #save(answered) {
    this.#queue = this.#queue.filter((each) => each !== answered);
    const mine = [answered, ...this.#queue].map((each) => each?.id);
    const kept = recall(`queue-${this.id}`, this.#queue).filter(({ id }) => !mine.includes(id));
    kept.push(...this.#queue);
    remember(`queue-${this.id}`, kept.length ? kept : undefined);
  }

  #connect() {
    const socket = new WebSocket(localised("socket").replace("http", "ws"));
    this.#socket = socket;
    this.#unanswered = 0;
    socket.onopen = () => {
      this.#unanswered = -PINGS_TO_MAKE_A_GAME;
      socket.send(JSON.stringify(this.#hello));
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
    this.#sent.clear();
    if (this.#isOver) return;
    const trouble =
      this.#failures < FAILURES_TO_WORRY
        ? tr("Reconnecting… Your words and moves are kept.")
        : tr("No answer yet: check the Wi-Fi. Trying again…");
    notice(this.#excuse || trouble);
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
    if (message.isAnswer) this.#answered((action) => !action.word);
    if (message.lasts) this.#isHeldUp = true;
    if (message.type === "view" && this.#isHeldUp && !message.isHeldUp) {
      this.#isHeldUp = false;
      notice("");
    }
    if (message.type === "view" && !this.#isReady) {
      this.#isReady = true;
      notice("");
    }
    if (message.type === "view") this.#flush();
    this.#listener(message);
  }

  /** A message can only be late, so a small step back is delay and not a change of clock. */
  #setClock(/** @type {number} */ now) {
    const offset = now - steadySeconds();
    if (!this.#isReady || offset > this.#offset || offset < this.#offset - 5) this.#offset = offset;
  }

  /** @param {(action: Action) => boolean} matches */
  #answered(matches) {
    const entry = [...this.#sent].find((each) => matches(each.action));
    if (entry) this.#sent.delete(entry);
    this.#save(entry);
    return entry;
  }

  /** @param {Verdict} verdict */
  #settle(verdict) {
    const entry = this.#answered(
      ({ game, word }) => game === verdict.game && word === verdict.word,
    );
    // It arrived the first time, and only the answer was lost.
    if (entry && entry.tries > 1 && verdict.verdict === "already_yours") {
      Object.assign(verdict, { verdict: "accepted", reason: undefined });
    }
  }
}
