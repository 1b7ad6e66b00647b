// The one file that holds everything, and merging such a file into what is here. No other work is ever merged.

import { version } from "./browserstore.js";
import { count } from "./dom.js";
import * as library from "./library.js";
import * as progress from "./progress.js";
import { keepSteps, stepsIn } from "./steps.js";
import * as storage from "./storage.js";

const format = "curling-export";

/** @typedef {Record<"pack" | "play" | "history", [id: string, record: any][]>} Work */

export function exported() {
  const [pack, play, history] = ["pack", "play", "history"].map((kind) => Object.fromEntries(storage.all(kind)));
  return JSON.stringify({ format, version, pack, play, history });
}

/** @type {(text: string) => Work} */
function read(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (file?.format !== format) throw new Error("This is no file that Export wrote. Levels in a text file can be pasted.");
  if (file.version !== version) throw new Error("This file is from a newer version of curling.");
  const [pack, play, history] = [file.pack, file.play, file.history].map((records) => Object.entries(records ?? {}));
  return { pack, play, history };
}

/** @type {(a: {named?: number}, b: {named?: number}) => number} */
const namedLaterBy = (a, b) => (a.named ?? 0) - (b.named ?? 0);

/**
 * Says what to do with a level from elsewhere. One that differs in the two places
 * is kept in both forms, unless it only has a later title in one.
 * @type {(theirs: library.Entry) => "add" | "rename" | "nothing"}
 */
function decide(theirs) {
  const ours = library.level(theirs.id);
  const title = library.oneLine(theirs.title);
  if (!ours) return "add";
  const alike = library.levels().filter((l) => l.board === theirs.board);
  if (ours.board !== theirs.board) return alike.length > 0 ? "nothing" : "add";

  const areOnlyNumbers = [ours.title, title].every((text) => /^Level \d+$/.test(text));
  if (ours.title === title || areOnlyNumbers || namedLaterBy(theirs, ours) < 0) return "nothing";
  if (!ours.pack.builtIn && (namedLaterBy(theirs, ours) > 0 || !ours.title)) return "rename";
  return alike.some((l) => l.title === title) ? "nothing" : "add";
}

/**
 * Merges a pack, and returns the new id of each level that is added.
 * @type {(id: string, theirs: library.PackRecord) => {added: [string, string][], renamed: number, unreadable: number}}
 */
function takeInPack(id, theirs) {
  const ours = library.packRecord(id) ?? { ...theirs, levels: [] };
  library.keepPack(id, namedLaterBy(theirs, ours) > 0 ? { ...ours, name: theirs.name, named: theirs.named } : ours);

  /** @type {library.Entry[]} */
  const entries = library.entriesIn(theirs).filter(library.isReadable);
  const renamed = entries.filter((entry) => decide(entry) === "rename");
  const added = entries.filter((entry) => decide(entry) === "add");
  const fresh = added.map((entry) => ({ ...entry, id: library.level(entry.id) ? library.newId() : entry.id }));
  for (const { id, title, named } of renamed) library.changeLevel(id, { title: library.oneLine(title), named });
  library.changeLevels(id, (all) => [...all, ...fresh]);
  return {
    added: added.map((entry, i) => [entry.id, fresh[i].id]),
    renamed: renamed.length,
    unreadable: library.entriesIn(theirs).length - entries.length,
  };
}

/**
 * Adds what is not here, as part of an action, and returns what to tell the user.
 * @param {Work} work
 */
export function takeIn({ pack, play, history }) {
  const packs = pack.map(([id, record]) => takeInPack(id, record ?? {}));
  const added = new Map(packs.flatMap((taken) => taken.added));
  const better = play.filter(([id, record]) => progress.takeIn(added.get(id) ?? id, record, added.has(id)));
  for (const [id, record] of history) {
    const newId = added.get(id);
    if (newId) keepSteps(newId, stepsIn(record));
  }
  const titles = count(packs.reduce((sum, taken) => sum + taken.renamed, 0), "new title");
  const wins = count(new Set(better.map(([, record]) => record.board)).size, "new or better win");
  const unreadable = packs.reduce((sum, taken) => sum + taken.unreadable, 0);
  const rest = unreadable > 0 ? ` ${count(unreadable, "level")} in the file could not be read.` : "";
  return `Imported ${count(added.size, "new level")}, ${titles} and ${wins}.${rest}`;
}

/** @type {(text: string) => Promise<string>} */
export async function merge(text) {
  const work = read(text);
  return storage.act(() => takeIn(work));
}
