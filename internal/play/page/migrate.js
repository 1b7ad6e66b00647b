// Takes in what the browser holds from before: version 1 of the storage and, on a served page,
// the work that belongs in the file. Those records stay as they are, since an older game
// at the same address still needs them.

import { mergeRecords } from "./backup.js";
import { hash, isBoard } from "./board.js";
import { stored } from "./browserstore.js";
import * as library from "./library.js";
import { rescueWin } from "./progress.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";
import { isInUse, wasDeleted } from "./workfile.js";

const old = new Map(stored("curling/1/"));

/** @param {string} key */
export const oldRecord = (key) => old.get(key);

/** @type {(kind: string) => [string, any][]} the ids and records of one kind, in their order */
const oldRecords = (kind) => [...old].filter(([key, record]) => key.startsWith(`${kind}/`) && record)
  .map(([key, record]) => /** @type {[string, any]} */ ([key.slice(kind.length + 1), record]))
  .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]));

/** @param {unknown} record */
const checksumOf = (record) => hash(JSON.stringify(record));

/**
 * Copies each form of a record once, so that what is then changed or deleted here stays so.
 * @type {(key: string, copy: () => void) => void}
 */
function once(key, copy) {
  const checksum = checksumOf(old.get(key));
  if (storage.get(`copied/${key}`) === checksum) return;
  copy();
  if (storage.isSaved()) storage.put(`copied/${key}`, checksum);
}

/** Merges each record into the work file once. A pack that was deleted there stays so. */
function moveIntoFile() {
  /** @param {string} key */
  const markerOf = (key) => `filed/${hash(setup.saved?.path ?? "")}/${key}`;
  const fresh = storage.leftInBrowser.filter(([key, record]) => storage.get(markerOf(key)) !== checksumOf(record));
  /** @type {(kind: string) => [string, any][]} */
  const ofKind = (kind) => fresh
    .filter(([key]) => key.startsWith(`${kind}/`))
    .map(([key, record]) => [key.slice(kind.length + 1), record]);
  // Every browser has a pack of that id, with levels of its own.
  const isWanted = (/** @type {string} */ id) => id === library.ownPack || !wasDeleted(`pack/${id}`);
  const packs = ofKind("pack").filter(([id, record]) => library.isPackRecord(record) && isWanted(id));
  mergeRecords({ packs, plays: ofKind("play"), histories: ofKind("history") });
  for (const [key, record] of fresh) storage.put(markerOf(key), checksumOf(record));
}

if (isInUse) moveIntoFile();

for (const [id, { name, order, levels }] of oldRecords("pack")) {
  if (!Array.isArray(levels) || !levels.every((l) => isBoard(l?.board))) continue;
  const entries = levels.map(({ title, board }, i) => ({ id: `${id}.${i + 1}`, title, board }));
  once(`pack/${id}`, () => library.takeIn(id, { name: String(name), order, levels: entries }));
}

for (const [id, { kind, title, board, undo = [], redo = [] }] of oldRecords("board")) {
  if (!isBoard(board)) continue;
  const [pack, name] = kind === "new" ? ["new", "New levels"] : [library.ownPack, "Your boards"];
  once(`board/${id}`, () => {
    const { added } = library.takeIn(pack, { name, order: Date.now() + Number(kind !== "new"), levels: [{ id, title, board }] });
    if (added.has(id) && undo.length + redo.length > 0) storage.put(`history/${added.get(id)}`, { undo, redo, time: 0 });
  });
}

for (const [id, record] of oldRecords("play")) {
  once(`play/${id}`, () => {
    storage.put(`play/version-1/${id}`, record);
    rescueWin(`version-1/${id}`);
  });
}
