// The page's sentences in the reader's locale, which the server put in <html lang>.
// Babel finds a message only as a plain literal, and not among another message's values.

const ANSWER_MS = 8000;
const RETRY_MS = 2000;

const root = document.documentElement;
/** @type {Map<string, string | string[]>} */
let messages = new Map();
/** Which plural form each count takes: see bot/web/locales.py. @type {number[]} */
let forms = [];

export async function loadMessages() {
  if (root.lang === "en") return;
  const catalogue = await fetchJson("messages.json");
  [messages, forms] = [new Map(Object.entries(catalogue.messages)), catalogue.forms];
}

/** It tries until the host answers. @param {string} route @param {RequestInit} [request] */
export async function fetchJson(route, request, onFailure = () => {}) {
  for (;;) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ANSWER_MS);
    try {
      return await (await fetch(localised(route), { ...request, signal: patience.signal })).json();
    } catch {
      onFailure();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The address of a route that is to answer in this locale. @param {string} route */
export const localised = (route) => new URL(`${route}?locale=${root.lang}`, location.href).href;

/** @param {string} text @param {Record<string, unknown>} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {string} message */
export function tr(message, values = {}) {
  return filled(`${messages.get(message) ?? message}`, values);
}

/** @param {string} one @param {string} many @param {number} count */
export function trn(one, many, count, values = {}) {
  const form = forms[count < 100 ? count : count % 1e6 ? 100 + (count % 100) : 200];
  const text = messages.get(one)?.[form] || (count === 1 ? one : many);
  return filled(text, { ...values, count: count.toLocaleString(root.lang) });
}
