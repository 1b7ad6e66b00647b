// Small helpers for the page's elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);

/**
 * Puts words in an element, always as text.
 * @param {string} id
 * @param {string | number} words
 * @param {"" | "good" | "bad"} [tone]
 */
export function say(id, words, tone) {
  const element = find(id, HTMLElement);
  element.textContent = String(words);
  if (tone !== undefined) element.dataset.tone = tone;
}

/**
 * Shows an error, unless it only says that a request was given up.
 * @param {unknown} error
 * @param {string} [id]
 */
export function complain(error, id = "problem") {
  if (error instanceof DOMException && error.name === "AbortError") return;
  say(id, error instanceof Error ? error.message : String(error), "bad");
}

/** @param {number} n */
export const throwsText = (n) => (n === 1 ? "1 throw" : `${n} throws`);
