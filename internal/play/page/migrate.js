// Takes in what earlier releases left in this browser, as Import would, and once for each work file. It stays in
// the browser too, since an older game at the same address still needs it. The page waits for this module.

import { takeIn } from "./backup.js";
import { hash } from "./board.js";
import { preference, stored } from "./browserstore.js";
import { workInBrowser } from "./browserwork.js";
import * as library from "./library.js";
import { allRecords } from "./progress.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";
import { keepWin } from "./wins.js";

/** @typedef {[key: string, record: any][]} Records */

const versionOne = new Map(stored("curling/1/"));

/** @param {string} key */
export const oldRecord = (key) => versionOne.get(key);

/** @param {unknown} record */
const checksumOf = (record) => hash(JSON.stringify(record));

/**
 * Returns the records that the work has not had in their present form, and notes that it has now.
 * So what is then changed or deleted here stays so.
 * @type {(source: string, records: Records) => Records}
 */
function notYetTaken(source, records) {
  const keyOf = (/** @type {Records[0]} */ [key, record]) => `taken/${source}/${key}/${checksumOf(record)}`;
  const fresh = records.filter((entry) => entry[1] && !storage.get(keyOf(entry)));
  for (const entry of fresh) storage.put(keyOf(entry), true);
  return fresh;
}

/** @type {(records: Records, kind: string) => Records} by their ids, and in their order */
function ofKind(records, kind) {
  return records
    .filter(([key]) => key.startsWith(`${kind}/`))
    .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]))
    .map(([key, record]) => [key.slice(kind.length + 1), record]);
}

/** @param {Records} records of version 2 */
function takeInRecords(records) {
  takeIn({ pack: ofKind(records, "pack"), play: ofKind(records, "play"), history: ofKind(records, "history") });
}

/** @type {(board: any) => string} the id of the pack that a board of version 1 goes into */
const packFor = (board) => (board.kind === "new" ? "new" : library.ownPack);

/**
 * Earlier releases noted in the browser what they had copied, but not into which work file. A file
 * of theirs has a stamp for each pack that it ever had.
 * @type {(entry: Records[0]) => boolean}
 */
function wasCopiedEarlier([key, record]) {
  const pack = key.startsWith("board/") ? `pack/${packFor(record)}` : key;
  return preference(`copied/${key}`) === checksumOf(record) && (!setup.saved || storage.get(`stamps/${pack}`));
}

function takeInVersionOne() {
  const work = [...versionOne].filter(([key, record]) => record && /^(pack|board|play)\//.test(key));
  const fresh = notYetTaken("1", work.filter((entry) => !wasCopiedEarlier(entry)));
  for (const [id, record] of ofKind(fresh, "pack")) {
    const levels = library.entriesIn(record)
      .map((l, i) => ({ id: `${id}.${i + 1}`, title: l?.title, board: l?.board }));
    takeInRecords([[`pack/${id}`, { name: String(record.name), order: record.order, levels }]]);
  }
  for (const [id, record] of ofKind(fresh, "board")) {
    const isNew = record.kind === "new";
    const levels = [{ id, title: record.title, board: record.board }];
    const pack = { name: isNew ? "New levels" : "Your boards", order: Date.now() + Number(!isNew), levels };
    takeInRecords([[`pack/${packFor(record)}`, pack], [`history/${id}`, record]]);
  }
  takeInRecords(ofKind(fresh, "play").map(([id, record]) => [`play/version-1/${id}`, record]));
}

/** @param {import("./setup.js").Saved} file */
function takeIntoFile({ name, path }) {
  const names = [...new Set([name, path])];
  // The release d7dd8fc noted in the browser what it had put into a file, and had changes wait there for the server.
  const wasFiled = (/** @type {Records[0]} */ [key, record]) =>
    names.some((file) => preference(`filed/${hash(file)}/${key}`) === checksumOf(record));
  const own = [...workInBrowser()].filter((entry) => !wasFiled(entry));
  takeInRecords(notYetTaken("2", own));

  const waiting = names.flatMap((file) => stored(`curling/waiting/${file}/`));
  takeInRecords(notYetTaken("waiting", waiting.map(([key, change]) => [key, change?.record])));
}

/** Earlier releases kept a win in its game's record, and could leave one level in two packs. */
function bringUpToDate() {
  for (const [, record] of allRecords()) keepWin(String(record.board), record);
  for (const { id, levels } of library.packs()) {
    const twins = new Set(levels.filter((l) => library.level(l.id)?.pack.id !== id).map((l) => l.id));
    /** @param {library.Entry} entry */
    const parted = (entry) => (twins.has(entry.id) ? { ...entry, id: library.newId() } : entry);
    if (twins.size > 0) library.changeLevels(id, (all) => all.map(parted));
  }
}

await storage.act(() => {
  if (setup.saved) takeIntoFile(setup.saved);
  takeInVersionOne();
  bringUpToDate();
}).catch((error) => {
  if (!(error instanceof storage.NotSaved)) reportError(error); // the page says why, and the next one tries again
});
