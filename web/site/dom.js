// Elements, and the words on them.

/** @type {Values} */
let words = {};

/** @param {string} key */
export const word = (key) => words[key] ?? key.replace(/.*\./, "");

/** @param {string} key */
export const hasWord = (key) => key in words;

/** @param {string} lang @param {Values} theirs */
export function speak(lang, theirs) {
  words = theirs;
  document.documentElement.lang = lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word ?? "");
  for (const node of all("[data-label]")) node.ariaLabel = word(node.dataset.label ?? "");
}

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} id */
export const byId = (id) => all(`#${id}`)[0];

/**
 * Children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {string} group @param {string[]} values */
export const optionsFor = (group, values) =>
  values.map((value) => make("option", { value }, word(`${group}.${value}`)));
