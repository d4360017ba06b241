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

/** @param {string} label @param {() => void} action */
export function button(label, action, style = "button") {
  const element = el("button", { type: "button", class: style }, label);
  element.addEventListener("click", action);
  return element;
}

/** A button that wants a second press. @param {string} label @param {() => void} action */
export function carefulButton(label, action) {
  const element = button(label, () => {
    if (element.textContent !== label) return action();
    // Translators: A button asks for a second press. Keep it very short.
    fill(element, tr("Sure?"));
    const relent = (/** @type {Event} */ event) => event.target === element || fill(element, label);
    addEventListener("pointerdown", relent, { once: true });
  });
  element.addEventListener("blur", () => fill(element, label));
  return element;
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
