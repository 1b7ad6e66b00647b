// Keeps the one file's work in the browser's storage.
// Where that is full or refused, the work lasts until the page closes.

import { isRefused, parsed, prefix, store, stored } from "./browserstore.js";

/** @typedef {import("./storage.js").Records} Records */

/** @param {string} key */
const isWork = (key) => /^(pack|play|history|taken)\//.test(key);

/** Returns the work that this browser holds. */
export const workInBrowser = () => new Map(stored(prefix).filter(([key, record]) => record && isWork(key)));

/**
 * Writes all of the records, or none. What grows goes last, so that a deletion makes room for it.
 * @type {(records: Records) => boolean}
 */
function storeAll(records) {
  const writes = [...records].map(([key, record]) => {
    const before = localStorage.getItem(prefix + key);
    return { key, record, before, growth: (JSON.stringify(record)?.length ?? 0) - (before?.length ?? 0) };
  });
  writes.sort((a, b) => a.growth - b.growth);
  const failed = writes.findIndex(({ key, record }) => !store(prefix + key, record));
  if (failed < 0) return true;
  for (const { key, before } of writes.slice(0, failed).reverse()) store(prefix + key, parsed(before));
  return false;
}

/**
 * Returns a change that drops the older half of the undo steps of the level edited longest ago, if any has steps.
 * @type {(records: Records) => [string, unknown] | undefined}
 */
function withoutOldSteps(records) {
  const histories = [...records].filter(([key, record]) => key.startsWith("history/") && record);
  const [key, history] = histories.sort((a, b) => a[1].time - b[1].time)[0] ?? [];
  if (!key) return undefined;
  /** @type {(steps: string[] | undefined) => string[]} */
  const newer = (steps = []) => steps.slice(Math.ceil(steps.length / 2));
  const [undo, redo] = [newer(history.undo), newer(history.redo)];
  return [key, undo.length + redo.length > 0 ? { ...history, undo, redo } : undefined];
}

/** @returns {import("./storage.js").Keeper} */
export function browserWork() {
  const records = workInBrowser();
  /** @type {Records} what did not fit, and is tried again with the next action */
  const unsaved = new Map();
  let hasNews = false;
  let hasAskedToPersist = false;

  /** @type {(key: string, record: unknown) => void} */
  function remember(key, record) {
    if (record === undefined) records.delete(key);
    else records.set(key, record);
  }

  /** Where there is no room, old undo steps make way. */
  function save() {
    while (!isRefused && !storeAll(unsaved)) {
      const change = withoutOldSteps(records);
      if (!change) return;
      remember(...change);
      unsaved.set(...change);
      hasNews = true;
    }
    unsaved.clear();
  }

  /** Firefox asks the user about this, so it waits until there is something to lose. */
  function askToPersist() {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  return {
    records: new Map(records),

    async commit(changes) {
      const isDone = !hasNews;
      if (isDone && changes.size > 0) {
        changes.forEach((record, key) => {
          remember(key, record);
          unsaved.set(key, record);
        });
        save();
        if (!hasAskedToPersist && [...changes].some(([, record]) => record?.levels || record?.best)) askToPersist();
      }
      const latest = hasNews ? new Map(records) : undefined;
      hasNews = false;
      return { isDone, latest };
    },

    follow(poll) {
      addEventListener("storage", ({ key }) => {
        const own = key?.slice(prefix.length) ?? "";
        if (!key?.startsWith(prefix) || !isWork(own)) return;
        remember(own, parsed(localStorage.getItem(key)));
        hasNews = true;
        setTimeout(poll); // after the other records of that action
      });
    },

    trouble() {
      if (isRefused) {
        return "This browser does not let the page keep anything, " +
          "so your wins and packs last only until you close it. " +
          "Export them from the list of levels.";
      }
      if (unsaved.size === 0) return "";
      return "The browser's storage is full, so your newest work lasts only until you close the page. " +
        "Export it from the list of levels, and delete some packs.";
    },
  };
}
