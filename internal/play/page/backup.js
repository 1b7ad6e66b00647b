// The one file that holds everything, and merging such a file into what is here.

import { isBoard } from "./board.js";
import * as library from "./library.js";
import { better, progress } from "./progress.js";
import * as storage from "./storage.js";

const format = "curling-export";

export function exported() {
  // The games of built-in levels may still be those of an older version of the storage.
  const older = library.levels().filter((l) => progress(l).best || progress(l).route)
    .map((l) => [l.id, { ...progress(l), board: library.hash(l.board) }]);
  const [pack, play, history] = [storage.all("pack"), [...storage.all("play"), ...older], storage.all("history")].map(Object.fromEntries);
  return JSON.stringify({ format, version: storage.version, pack, play, history });
}

/** @param {string} text */
function read(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (file?.format !== format) throw new Error("This is no file that Export wrote. Levels in a text file can be pasted.");
  if (file.version !== storage.version) throw new Error("This file is from a newer version of curling.");
  const [packs, plays, histories] = [file.pack, file.play, file.history].map((records) => Object.entries(records ?? {}));
  if (!packs.every(([, record]) => library.isPackRecord(record))) throw new Error("This file is damaged, so nothing was imported.");
  return { packs, plays, histories };
}

/**
 * Adds what is not here, and replaces nothing: a level that was edited in both
 * places is kept in both forms. Returns how many levels are new.
 * @param {string} text
 */
export function merge(text) {
  const { packs, plays, histories } = read(text);
  const before = library.levels().length;
  /** @type {Set<string>} */
  const arrived = new Set();
  for (const [id, record] of packs) {
    if (!library.pack(id)) storage.put(`pack/${id}`, { ...record, levels: [] });
    const entries = /** @type {library.Entry[]} */ (record.levels);
    const fresh = entries.filter((entry) => !library.level(entry.id));
    const edited = entries.filter((entry) => (library.level(entry.id) ?? entry).board !== entry.board && !library.levels().some((l) => l.board === entry.board));
    library.changeLevels(id, (all) => [...all, ...fresh]);
    if (edited.length > 0) library.addLevels(id, edited);
    for (const entry of fresh) arrived.add(entry.id);
  }
  for (const [id, theirs] of plays) {
    const ours = storage.get(`play/${id}`) ?? theirs;
    if (!theirs || ours.board !== theirs.board) continue;
    const { best, helped } = better(ours, theirs);
    storage.put(`play/${id}`, { ...(ours.route ? ours : theirs), best, helped });
  }
  for (const [id, history] of histories) {
    if (arrived.has(id) && [history?.undo, history?.redo].every((steps) => Array.isArray(steps) && steps.every(isBoard))) storage.put(`history/${id}`, history);
  }
  return library.levels().length - before;
}
