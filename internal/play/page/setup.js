// What the page was made with.

import { find } from "./dom.js";

/** @typedef {{title: string, board: string}} Titled */
/**
 * @typedef {object} Reply how the work file stands; see package workfile
 * @property {string} checksum
 * @property {boolean} done
 * @property {Record<string, unknown> | null} records
 * @property {number} now
 * @property {string} [error]
 */
/** @typedef {Reply & {name: string, path: string}} Saved */
/**
 * @typedef {object} Setup
 * @property {{id?: string, name: string, levels: Titled[]}[]} packs
 * @property {number} limit
 * @property {number} timeout
 * @property {Saved | null} saved null in the one file
 */

/** @type {Setup} */
export const setup = JSON.parse(find("setup", HTMLScriptElement).text);

/** Whether this is the one file, which carries its own solver, or a served page. */
export const isOneFile = document.getElementById("engine") !== null;

// No module that draws can run before this one, so the copy is of the file as it came.
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * Returns this file with other levels in it.
 * @type {(name: string, levels: Titled[]) => string}
 */
export function copyWith(name, levels) {
  const copy = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  const packs = [{ name, levels: levels.map(({ title, board }) => ({ title, board })) }];
  // With no < in it, no title can end the script element.
  const json = JSON.stringify({ ...setup, packs }).replaceAll("<", "\\u003c");
  copy.querySelector("#setup")?.replaceChildren(json);
  return `<!doctype html>\n${copy.outerHTML}\n`;
}
