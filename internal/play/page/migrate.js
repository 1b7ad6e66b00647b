// Brings what version 1 of the storage holds into version 2.

import { isBoard } from "./board.js";
import * as storage from "./storage.js";

const prefix = "curling/1/";
const old = new Map(storage.stored(prefix));

/**
 * Returns a record of version 1 that stays where it is: the game of a built-in level,
 * which other game files may still want, or a setting.
 * @param {string} key
 */
export const oldRecord = (key) => old.get(key);

/**
 * Replaces old records by what write puts. They go first, to make room, and come back if it does not fit.
 * @type {(keys: string[], write: () => void) => void}
 */
function move(keys, write) {
  const present = keys.filter((key) => old.has(key));
  for (const key of present) localStorage.removeItem(prefix + key);
  write();
  try {
    for (const key of storage.isSaved() ? [] : present) localStorage.setItem(prefix + key, JSON.stringify(old.get(key)));
  } catch {
    // The page says that storage is full, and still has the records for an export.
  }
}

/** @type {(id: string, name: string, order: number, levels: {id: string, title: string, board: string}[]) => void} */
function addToPack(id, name, order, levels) {
  const pack = storage.get(`pack/${id}`) ?? { name, order, levels: [] };
  const fresh = levels.filter((l) => !pack.levels.some((/** @type {{id: string}} */ other) => other.id === l.id));
  storage.put(`pack/${id}`, { ...pack, levels: [...pack.levels, ...fresh] });
  for (const l of fresh) if (old.has(`play/${l.id}`)) storage.put(`play/${l.id}`, old.get(`play/${l.id}`));
}

/** @type {(kind: string) => [string, any][]} */
const oldOfKind = (kind) => [...old].filter(([key, record]) => key.startsWith(`${kind}/`) && record)
  .map(([key, record]) => /** @type {[string, any]} */ ([key.slice(kind.length + 1), record]))
  .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]));

for (const [id, { name, order, levels }] of oldOfKind("pack")) {
  if (!Array.isArray(levels) || !levels.every((l) => isBoard(l?.board))) continue;
  const known = levels.map(({ title, board }, i) => ({ id: `${id}.${i + 1}`, title, board }));
  move([`pack/${id}`, ...known.map((l) => `play/${l.id}`)], () => addToPack(id, String(name), order, known));
}

for (const [id, { kind, title, board, undo = [], redo = [] }] of oldOfKind("board")) {
  if (!isBoard(board)) continue;
  const [pack, name] = kind === "new" ? ["new", "New levels"] : ["own", "Your boards"];
  move([`board/${id}`, `play/${id}`], () => {
    addToPack(pack, name, Date.now() + Number(pack === "own"), [{ id, title, board }]);
    if (undo.length + redo.length > 0) storage.put(`history/${id}`, { undo, redo, time: 0 });
  });
}
