// The one file that holds everything, and merging such a file into what is here.

import { isBoard } from "./board.js";
import { count } from "./dom.js";
import * as library from "./library.js";
import * as progress from "./progress.js";
import * as storage from "./storage.js";

const format = "curling-export";

export function exported() {
  const plays = progress.allRecords().map(({ id, ...record }) => [id, record]);
  const [pack, play, history] = [storage.all("pack"), plays, storage.all("history")].map(Object.fromEntries);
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
 * Adds what is not here, and counts it.
 * @param {Record<"packs" | "plays" | "histories", [string, any][]>} records
 */
export function mergeRecords({ packs, plays, histories }) {
  const taken = packs.map(([id, record]) => library.takeIn(id, record));
  const added = new Map(taken.flatMap((pack) => [...pack.added]));
  const renamed = taken.reduce((sum, pack) => sum + pack.renamed, 0);
  const better = plays.filter(([id, record]) => progress.takeIn(added.get(id) ?? id, record));
  for (const [id, history] of histories) {
    const isWhole = [history?.undo, history?.redo].every((steps) => Array.isArray(steps) && steps.every(isBoard));
    if (added.has(id) && isWhole) storage.put(`history/${added.get(id)}`, history);
  }
  return { levels: added.size, titles: renamed, wins: new Set(better.map(([, record]) => record.board)).size };
}

/**
 * Merges an export, and returns what to tell the user.
 * @param {string} text
 */
export function merge(text) {
  const { levels, titles, wins } = mergeRecords(read(text));
  const news = `${count(levels, "new level")}, ${count(titles, "new title")} and ${count(wins, "new or better win")}`;
  return `Imported ${news}.`;
}

/**
 * Where only one of two pages has changed a level's board, both get that board, and the level stays one.
 * @type {(ours: library.Entry, base: library.Entry | undefined) => library.Entry}
 */
function withAgreedBoard(ours, base) {
  const theirs = library.level(ours.id);
  if (!theirs || !base) return ours;
  if (ours.board === base.board) return { ...ours, board: theirs.board };
  if (theirs.board === base.board) library.changeLevel(theirs, { board: ours.board });
  return ours;
}

// Another page has changed a record at the same time as this one. Its record stands, and
// what was changed here is merged into it.
storage.followWorkFile((key, ours, base) => {
  const id = key.slice(key.indexOf("/") + 1);
  if (key.startsWith("play/") && ours) progress.takeIn(id, ours);
  if (!key.startsWith("pack/") || !library.isPackRecord(ours)) return;
  /** @type {Map<string, library.Entry>} */
  const before = new Map(base?.levels.map((/** @type {library.Entry} */ entry) => [entry.id, entry]));
  const levels = /** @type {library.Entry[]} */ (ours.levels)
    .filter((entry) => JSON.stringify(entry) !== JSON.stringify(before.get(entry.id)))
    .map((entry) => withAgreedBoard(entry, before.get(entry.id)));
  if (levels.length > 0 || library.pack(id)) library.takeIn(id, { ...ours, levels });
});
