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

/**
 * Downloads a file, and returns what to tell the user.
 * @type {(name: string, text: string) => string}
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Saved ${name} to your downloads.`;
}

/**
 * Acts on each press of a button, and once on a double click.
 * @type {(element: Element, action: () => unknown) => void}
 */
export function onPress(element, action) {
  element.addEventListener("click", (event) => /** @type {MouseEvent} */ (event).detail < 2 && action());
}

/**
 * Returns a function that makes a parent's children show a list. Elements are kept
 * from call to call, so that typing and the focus are not disturbed.
 * @template T
 * @param {Element} parent
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => {element: Element, refresh: (item: T) => void}} make
 */
export function keptInStep(parent, keyOf, make) {
  /** @type {Map<string, ReturnType<typeof make>>} */
  let made = new Map();
  return (/** @type {T[]} */ items) => {
    const focused = document.activeElement;
    const next = items.map((item) => made.get(keyOf(item)) ?? make(item));
    made = new Map(items.map((item, i) => [keyOf(item), next[i]]));
    next.forEach(({ refresh }, i) => refresh(items[i]));
    if (next.length === parent.children.length && next.every(({ element }, i) => parent.children[i] === element)) return;
    parent.replaceChildren(...next.map(({ element }) => element));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}
