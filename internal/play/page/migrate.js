// Copies the packs and boards of version 1 of the storage into version 2. Its records
// stay as they are, since an older game file at the same address still needs them.

import { hash, isBoard } from "./board.js";
import * as library from "./library.js";
import * as storage from "./storage.js";

const old = new Map(storage.stored("curling/1/"));

/** @param {string} key */
export const oldRecord = (key) => old.get(key);

/** @type {(kind: string) => [string, any][]} the ids and records of one kind, in their order */
export const oldRecords = (kind) => [...old].filter(([key, record]) => key.startsWith(`${kind}/`) && record)
  .map(([key, record]) => /** @type {[string, any]} */ ([key.slice(kind.length + 1), record]))
  .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]));

/**
 * Copies each form of a record once, so that what is then changed or deleted here stays so.
 * @type {(key: string, copy: () => void) => void}
 */
function once(key, copy) {
  const checksum = hash(JSON.stringify(old.get(key)));
  if (storage.get(`copied/${key}`) === checksum) return;
  copy();
  if (storage.isSaved()) storage.put(`copied/${key}`, checksum);
}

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
