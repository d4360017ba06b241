// Making elements. Text only ever goes in as text, so no name or word can become markup.

import { tr } from "./speech.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes Or just the class.
 * @param {Child[]} children
 */
export function el(tag, attributes = "", ...children) {
  const element = document.createElement(tag);
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

const DOUBLE_TAP_MS = 450;
const SLOW_ANSWER_MS = 3000;
let lastTap = { x: 0, y: 0, at: -Infinity };

/** For a moment, nothing can be tapped where a button just was, whatever is there now. */
export function coverLastTap() {
  if (performance.now() > lastTap.at + SLOW_ANSWER_MS) return;
  const cover = el("div", "cover");
  Object.assign(cover.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // Focus stays put.
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/**
 * Two quick presses are one, unless it `repeats`, as Undo does.
 * @param {string} label @param {() => void} action
 */
export function button(label, action, style = "button", { repeats = false } = {}) {
  const element = el("button", { type: "button", class: style }, label);
  let keyedAt = -Infinity;
  element.addEventListener("click", ({ detail, clientX: x, clientY: y }) => {
    const at = performance.now();
    if (repeats) return action();
    if (detail) {
      lastTap = { x, y, at };
      coverLastTap();
    } else if (at < keyedAt + DOUBLE_TAP_MS) return;
    else keyedAt = at;
    action();
  });
  return element;
}

/** For a form, whose submit event does the work. @param {string} label */
export const submitButton = (label) =>
  Object.assign(
    button(label, () => {}, "button main"),
    { type: "submit" },
  );

/** @type {{backdrop: HTMLElement, opener: Element | null} | null} */
let opened = null;

export function closeDialog() {
  opened?.backdrop.remove();
  byId("screen").removeAttribute("inert");
  if (opened?.opener instanceof HTMLElement) opened.opener.focus({ preventScroll: true });
  opened = null;
}

/** It replaces any other. A <dialog> would hide notices. @param {string} title @param {Child[]} body */
export function openDialog(title, ...body) {
  closeDialog();
  const attributes = { class: "dialog", role: "dialog", "aria-modal": "true", tabindex: "-1" };
  const dialog = el("div", { ...attributes, "aria-label": title }, el("h2", "", title), ...body);
  const backdrop = el("div", "backdrop", dialog);
  backdrop.addEventListener("click", (event) => event.target === backdrop && closeDialog());
  backdrop.addEventListener("keydown", (event) => {
    event.stopPropagation(); // Keys are not for the game behind it.
    if (event.key === "Escape") closeDialog();
  });
  opened = { backdrop, opener: document.activeElement };
  byId("screen").setAttribute("inert", "");
  document.body.append(backdrop);
  dialog.focus();
}

/** A button that asks first. @param {string} label @param {string} question @param {() => void} action */
export function carefulButton(label, question, action, style = "button") {
  const agree = () => {
    closeDialog();
    action();
  };
  const answers = () => [button(tr("Cancel"), closeDialog), button(label, agree, "button main")];
  return button(label, () => openDialog(question, el("div", "buttons", ...answers())), style);
}

/**
 * Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
 * @param {HTMLElement} element
 * @param {() => boolean} isDragging A tap that only trembles must still become a click.
 */
export function holdStill(element, isDragging) {
  element.addEventListener("touchmove", (event) => isDragging() && event.preventDefault(), {
    passive: false,
  });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** For screen readers only. @param {string} text */
export const speak = (text) => fill(byId("spoken"), el("p", "", text));

let noticeTimer = 0;

/** With no `seconds` it stays until replaced. @param {string} text */
export function notice(text, seconds = 0) {
  clearTimeout(noticeTimer);
  if (byId("notice").textContent !== text) fill(byId("notice"), text);
  if (seconds) noticeTimer = setTimeout(() => notice(""), seconds * 1000);
}

/** @param {string} tile */
export const shown = (tile) => tile.charAt(0).toUpperCase() + tile.slice(1);

/** @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {string} word */
export const logo = (word = "Tumbleword") =>
  el("h1", { class: "logo", "aria-label": word }, ...[...word].map((each) => el("i", "", each)));

/** @param {string} heading @param {Child[]} rest */
export const message = (heading, ...rest) =>
  el("section", "card-page", logo(), el("h2", "", heading), ...rest);

// Storage may be switched off, and then a value lasts only as long as the page.

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value Undefined forgets it. */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage[key] = JSON.stringify(value);
  } catch {}
}
