// The records that the browser keeps; docs/formats.md describes them. Each has a key
// of its own and is written alone, so a tab never overwrites what it has not touched.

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

/**
 * A record that cannot be read is left where it is, and passed over.
 * @type {(text: string | null) => unknown}
 */
function parsed(text) {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns what the browser has under a prefix, or undefined if it refuses.
 * @type {(start: string) => [string, any][] | undefined}
 */
export function stored(start) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(start)).map(([key, text]) => [key.slice(start.length), parsed(text)]);
  } catch {
    return undefined;
  }
}

/** @type {(key: string, record: unknown) => void} */
const remember = (key, record) => void (record === undefined ? records.delete(key) : records.set(key, record));

const atStart = stored(prefix);
export const isRefused = atStart === undefined;
for (const [key, record] of atStart ?? []) remember(key, record);

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(prefix)) return;
  const own = key.slice(prefix.length);
  remember(own, parsed(localStorage.getItem(key)));
  for (const watcher of watchers) watcher(own);
});

/** Whether the browser has all that was put. */
export const isSaved = () => !isRefused && unsaved.size === 0;

/** Returns what to tell the user about storage, or "". */
export function trouble() {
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
function write(key) {
  try {
    if (records.has(key)) localStorage.setItem(prefix + key, JSON.stringify(records.get(key)));
    else localStorage.removeItem(prefix + key);
    return true;
  } catch {
    return false;
  }
}

/** Drops the older half of the undo steps of the level edited longest ago. Reports false if none are left. */
function dropOldSteps() {
  const [id, history] = all("history").sort((a, b) => a[1].time - b[1].time)[0] ?? [];
  if (!id) return false;
  /** @type {(steps: string[] | undefined) => string[]} */
  const newer = (steps = []) => steps.slice(Math.ceil(steps.length / 2));
  const [undo, redo] = [newer(history.undo), newer(history.redo)];
  remember(`history/${id}`, undo.length + redo.length > 0 ? { ...history, undo, redo } : undefined);
  if (!write(`history/${id}`)) unsaved.add(`history/${id}`);
  return true;
}

/**
 * Stores a record, or deletes it if that is undefined. Where there is no room, old
 * undo steps make way. Whatever did not fit before is tried again.
 * @type {(key: string, record: unknown) => void}
 */
export function put(key, record) {
  remember(key, record);
  for (const next of isRefused ? [] : new Set([key, ...unsaved])) {
    let fits = write(next);
    while (!fits && dropOldSteps()) fits = write(next);
    if (fits) unsaved.delete(next);
    else unsaved.add(next);
  }
  for (const watcher of watchers) watcher(key);
}
