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
 * Adds what is not here, and returns what to tell the user.
 * @param {string} text
 */
export function merge(text) {
  const { packs, plays, histories } = read(text);
  const taken = packs.map(([id, record]) => library.takeIn(id, record));
  const added = new Map(taken.flatMap((pack) => [...pack.added]));
  const renamed = taken.reduce((sum, pack) => sum + pack.renamed, 0);
  const won = new Set(plays.filter(([id, record]) => progress.takeIn(added.get(id) ?? id, record)).map(([, record]) => record.board));
  for (const [id, history] of histories) {
    const isWhole = [history?.undo, history?.redo].every((steps) => Array.isArray(steps) && steps.every(isBoard));
    if (added.has(id) && isWhole) storage.put(`history/${added.get(id)}`, history);
  }
  return `Imported ${count(added.size, "new level")}, ${count(renamed, "new title")} and ${count(won.size, "new or better win")}.`;
}
