// The language of the game's words. A word is its tiles (strasse) until it is shown (Straße).

import { el } from "./dom.js";

/** @type {Language} */
let language = { code: "en", letters: "", folds: {} };
/** @type {Map<string, string>} */
const spellings = new Map();

/** @param {{language?: Language, spellings?: Record<string, string>}} told Any message. */
export function learn(told) {
  if (told.language && told.language.code !== language.code) spellings.clear();
  language = told.language ?? language;
  for (const [word, spelling] of Object.entries(told.spellings ?? {}))
    spellings.set(word, spelling);
}

/** As the server's Language.fold does. @param {string} typed */
export function fold(typed) {
  const plain = (/** @type {string} */ letter) =>
    letter
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize();
  return [...typed.normalize("NFKC").toLowerCase()]
    .map((each) => (language.letters.includes(each) ? each : (language.folds[each] ?? plain(each))))
    .join("");
}

/** @param {string} word */
export const spelling = (word) => spellings.get(word) ?? word;

/** Letters, marked so that a screen reader says them in their language. @param {string} text */
export const lettered = (text, style = "") =>
  el("span", { class: style, lang: language.code }, text);

/** @param {string} word */
export const spelt = (word) => lettered(spelling(word), "spelt");
