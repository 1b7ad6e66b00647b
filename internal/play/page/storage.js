// The records that the browser keeps; docs/formats.md describes them. Each has a key
// of its own and is written alone, so a tab never overwrites what it has not touched.

const prefix = "curling/1/";

/** @type {Map<string, unknown>} all records, including those that could not be stored */
const records = new Map();
/** @type {Set<string>} */
const unsaved = new Set();
let refused = false;

/** @type {((key: string, fromAnotherTab: boolean) => void)[]} */
const watchers = [];

/** @param {(key: string, fromAnotherTab: boolean) => void} watcher */
export const watch = (watcher) => watchers.push(watcher);

/** Returns what to tell the user about storage, or "". */
export function trouble() {
  if (refused) return "This browser does not let the page keep anything, so your wins and boards last only until you close it. Save your boards as files.";
  return unsaved.size > 0 ? "The browser's storage is full, so your newest work lasts only until you close the page. Delete some boards, or save them as files." : "";
}

/**
 * A record that cannot be read is left where it is, and passed over.
 * @type {(key: string, text: string | null) => void}
 */
function take(key, text) {
  try {
    if (text === null) records.delete(key);
    else records.set(key, JSON.parse(text));
  } catch {
    records.delete(key);
  }
}

try {
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith(prefix)) take(key.slice(prefix.length), text);
  }
} catch {
  refused = true;
}

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(prefix)) return;
  const own = key.slice(prefix.length);
  take(own, localStorage.getItem(key) ?? newValue);
  for (const watcher of watchers) watcher(own, true);
});

/** @type {(key: string) => any} */
export const get = (key) => records.get(key);

/**
 * Returns the ids and records of one kind.
 * @type {(kind: string) => [string, any][]}
 */
export const all = (kind) =>
  [...records].filter(([key]) => key.startsWith(`${kind}/`)).map(([key, record]) => [key.slice(kind.length + 1), record]);

/**
 * Stores a record, or deletes it if that is undefined. Whatever did not fit before
 * is tried again.
 * @type {(key: string, record: unknown) => void}
 */
export function put(key, record) {
  if (record === undefined) records.delete(key);
  else records.set(key, record);
  for (const next of refused ? [] : new Set([key, ...unsaved])) {
    try {
      if (records.has(next)) localStorage.setItem(prefix + next, JSON.stringify(records.get(next)));
      else localStorage.removeItem(prefix + next);
      unsaved.delete(next);
    } catch {
      unsaved.add(next);
    }
  }
  for (const watcher of watchers) watcher(key, false);
}
