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
 * Puts words in an element, always as text. A screen reader hears only changes.
 * @param {string} id
 * @param {string | number} words
 * @param {import("./state.js").Tone} [tone]
 */
export function say(id, words, tone) {
  const element = find(id, HTMLElement);
  if (element.textContent !== String(words)) element.textContent = String(words);
  if (tone !== undefined) element.dataset.tone = tone;
}

/** @type {(element: Element, attributes: Record<string, string | number>) => void} */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * Returns a copy of a template's element, and a function that finds its parts by class.
 * @param {string} id
 */
export function fromTemplate(id) {
  const element = /** @type {HTMLElement} */ (find(id, HTMLTemplateElement).content.firstElementChild?.cloneNode(true));
  return { element, part: (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (element.querySelector(`.${name}`)) };
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
