// The page's records; docs/development.md describes them. Each has a key of its own and is
// written alone, so a tab never overwrites what it has not touched. A served page keeps
// wins, games and packs in the work file. All else is kept by the browser.

import { parsed, store, stored } from "./browserstore.js";
import * as workFile from "./workfile.js";

export const version = 2;
const prefix = `curling/${version}/`;

/** @type {Map<string, unknown>} all records, including those that could not be stored */
const records = new Map();
/** @type {Set<string>} */
const unsaved = new Set();

/** @type {((key: string) => void)[]} */
const watchers = [];

/** @param {(key: string) => void} watcher */
export const watch = (watcher) => watchers.push(watcher);

/** @param {string} key */
const announce = (key) => watchers.forEach((watcher) => watcher(key));

/** @param {string} key */
const isWork = (key) => /^(pack|play|history)\//.test(key);

/** @param {string} key */
const isInFile = (key) => workFile.isInUse && isWork(key);

/** @type {(key: string, record: unknown) => void} */
const remember = (key, record) => void (record === undefined ? records.delete(key) : records.set(key, record));

const atStart = stored(prefix);
export const isRefused = atStart === undefined;
for (const [key, record] of atStart?.filter(([key]) => !isInFile(key)) ?? []) remember(key, record);
for (const [key, record] of workFile.records()) remember(key, record);

/** The work that the browser kept by itself, if it now belongs in the file. */
export const leftInBrowser = atStart?.filter(([key, record]) => record && isInFile(key)) ?? [];

addEventListener("storage", ({ key }) => {
  const own = key?.slice(prefix.length) ?? "";
  if (!key?.startsWith(prefix) || isInFile(own)) return;
  remember(own, parsed(localStorage.getItem(key)));
  announce(own);
});

/** @param {(key: string, ours: any, base: any) => void} merge puts back a change that another page's has overtaken */
export function followWorkFile(merge) {
  if (!workFile.isInUse) return;
  workFile.follow((key, theirs, refused) => {
    remember(key, theirs);
    announce(key);
    if (refused) merge(key, refused.record, refused.base);
  }, () => announce(""));
}

/** Whether the browser has all that was put. */
export const isSaved = () => !isRefused && unsaved.size === 0;

/** Returns what to tell the user about storage, or "". */
export function trouble() {
  if (workFile.isInUse || workFile.trouble()) return workFile.trouble();
  if (isRefused) return "This browser does not let the page keep anything, so your wins and packs last only until you close it. Export them from the list of levels.";
  return unsaved.size > 0 ? "The browser's storage is full, so your newest work lasts only until you close the page. Export it from the list of levels, and delete some packs." : "";
}

/** @type {(key: string) => any} */
export const get = (key) => records.get(key);

/**
 * Returns the ids and records of one kind.
 * @type {(kind: string) => [string, any][]}
 */
export const all = (kind) =>
  [...records].filter(([key]) => key.startsWith(`${kind}/`)).map(([key, record]) => [key.slice(kind.length + 1), record]);

/** @type {(key: string) => boolean} whether it fitted */
const write = (key) => store(prefix + key, records.get(key));

/** Drops the older half of the undo steps of the level edited longest ago. Reports false if none are left. */
function dropOldSteps() {
  if (workFile.isInUse) return false; // they take no room here
  const [id, history] = all("history").sort((a, b) => a[1].time - b[1].time)[0] ?? [];
  if (!id) return false;
  /** @type {(steps: string[] | undefined) => string[]} */
  const newer = (steps = []) => steps.slice(Math.ceil(steps.length / 2));
  const [undo, redo] = [newer(history.undo), newer(history.redo)];
  remember(`history/${id}`, undo.length + redo.length > 0 ? { ...history, undo, redo } : undefined);
  if (!write(`history/${id}`)) unsaved.add(`history/${id}`);
  return true;
}

let hasAskedToPersist = false;

/**
 * Where there is no room, old undo steps make way. Whatever did not fit before is tried again.
 * @param {string} key
 */
function keepInBrowser(key) {
  for (const next of new Set([key, ...unsaved])) {
    let fits = write(next);
    while (!fits && dropOldSteps()) fits = write(next);
    if (fits) unsaved.delete(next);
    else unsaved.add(next);
  }
  // Firefox asks the user about this, so it waits until there is something to lose.
  if (!hasAskedToPersist && /^(pack|play\/won)\//.test(key)) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/**
 * Stores a record, or deletes it if that is undefined.
 * @type {(key: string, record: unknown) => void}
 */
export function put(key, record) {
  remember(key, record);
  if (isInFile(key)) workFile.put(key, record);
  else if (!isRefused) keepInBrowser(key);
  announce(key);
}
