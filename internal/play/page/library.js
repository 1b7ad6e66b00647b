// The packs and their levels. A level is known by its id, so two with the same
// picture stay two, and it keeps its game and its undo steps when it is moved.
// The functions that change something are parts of actions; see act in storage.js.

import { hash, isBoard } from "./board.js";
import { removeGame } from "./progress.js";
import { setup } from "./setup.js";
import { removeSteps } from "./steps.js";
import * as storage from "./storage.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {Titled & {id: string, named?: number}} Entry a level as its pack's record has it, with the time of its last renaming */
/** @typedef {{name: string, named?: number, order: number, levels: Entry[]}} PackRecord */
/** @typedef {Entry & {pack: Pack, number: number}} Level */
/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {string} name
 * @property {boolean} builtIn
 * @property {Level[]} levels
 * @property {string[]} unreadable the names of those that its record has besides
 */

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @type {(text: unknown) => string} as one line, with a space for a tab and the like */
export const oneLine = (text) => String(text ?? "").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trim();

/** @type {(entry: any) => boolean} */
export const isReadable = (entry) => typeof entry?.id === "string" && isBoard(entry.board);

/** @type {(record: any) => any[]} the levels of a pack's record, readable or not */
export const entriesIn = (record) => (Array.isArray(record?.levels) ? record.levels : [record?.levels]);

/** @type {(id: string, name: string, builtIn: boolean, entries: any[]) => Pack} */
function packOf(id, name, builtIn, entries) {
  /** @type {Pack} */
  const pack = { id, name: oneLine(name) || "Levels", builtIn, levels: [], unreadable: [] };
  entries.forEach((entry, i) => {
    const title = oneLine(entry?.title);
    if (isReadable(entry)) pack.levels.push({ ...entry, title, pack, number: pack.levels.length + 1 });
    else pack.unreadable.push(title || `Level ${i + 1}`);
  });
  return pack;
}

// A built-in level's id is its pack's, its picture's checksum, and which copy of that
// picture it is. So two games that share a level keep their games in progress apart.
const builtIn = setup.packs.map(({ id, name, levels }) => {
  const packId = id ?? hash(name + levels.map(({ board }) => board).join());
  /** @type {Map<string, number>} */
  const copies = new Map();
  return packOf(packId, name, true, levels.map((level) => {
    const picture = hash(level.board);
    copies.set(picture, (copies.get(picture) ?? 0) + 1);
    return { ...level, id: `${packId}/${picture}.${copies.get(picture)}` };
  }));
});

/** Tells this game from others that share the browser's storage. */
export const gameId = builtIn[0].id;


const shelf = storage.derived("pack", () => {
  const own = storage.all("pack")
    .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]))
    .map(([id, record]) => packOf(id, record.name, false, entriesIn(record)));
  const packs = [...own, ...builtIn];
  return { packs, byId: new Map(packs.flatMap((pack) => pack.levels).map((level) => [level.id, level])) };
});

export const packs = () => shelf().packs;
export const levels = () => [...shelf().byId.values()];
export const firstLevel = builtIn[0].levels[0];
/** @param {string} id */
export const pack = (id) => packs().find((p) => p.id === id);
/** @param {string} id */
export const level = (id) => shelf().byId.get(id);

export const levelIsGone = "That level was deleted in another page, so nothing was changed.";

/** @type {(id: string) => Level} ends the action if there is no such level */
export function existingLevel(id) {
  const found = level(id);
  if (!found) throw new Error(levelIsGone);
  return found;
}

/** @type {(id: string) => Pack} ends the action if there is no such pack */
export function existingPack(id) {
  const found = pack(id);
  if (!found) throw new Error("That pack was deleted in another page, so nothing was changed.");
  return found;
}
/** @param {Level} l */
export const nameOf = (l) => l.title || `Level ${l.number}`;

/** @type {(l: Level) => Entry} */
const entryOf = ({ id, title, board, named }) => ({ id, title, board, named });

/**
 * A title that only gives the level's number follows it to its new place. What cannot be read stays where it is.
 * @type {(id: string, change: (entries: Entry[]) => Entry[]) => void}
 */
export function changeLevels(id, change) {
  if (id === ownPack && !pack(id)) keepPack(id, { name: "Your boards", order: Date.now(), levels: [] });
  existingPack(id);
  const all = entriesIn(packRecord(id));
  const before = all.filter(isReadable);
  const numbered = before.filter(({ title }, i) => title === `Level ${i + 1}`);
  const oldTitles = new Map(numbered.map((entry) => [entry.id, entry.title]));
  const levels = change(before).map((entry, i) => {
    return oldTitles.get(entry.id) === entry.title ? { ...entry, title: `Level ${i + 1}` } : entry;
  });
  all.forEach((entry, i) => isReadable(entry) || levels.splice(i, 0, entry));
  keepPack(id, { ...packRecord(id), levels });
}

/** @type {(id: string) => PackRecord} */
export const packRecord = (id) => storage.get(`pack/${id}`);

/** @type {(id: string, record: PackRecord | undefined) => void} */
export const keepPack = (id, record) => storage.put(`pack/${id}`, record);

/** @type {(stem: string) => string} returns the id of a new, empty pack, whose name no other has */
export function addPack(stem) {
  let name = stem;
  for (let number = 2; packs().some((p) => p.name === name); number++) name = `${stem} ${number}`;
  const id = newId();
  keepPack(id, { name, order: Date.now(), levels: [] });
  return id;
}

/** @type {(id: string, name: string) => void} */
export const renamePack = (id, name) => keepPack(existingPack(id).id, { ...packRecord(id), name, named: Date.now() });

/** The pack that takes levels which are meant for no other. It is made when it is needed. */
export const ownPack = "own";

/**
 * Adds levels to a pack, at an index or at its end, and returns the first one's id.
 * @type {(packId: string, added: Titled[], at?: number) => string}
 */
export function addLevels(packId, added, at = Infinity) {
  const entries = added.map(({ title, board }) => ({ id: newId(), title, board }));
  changeLevels(packId, (all) => [...all.slice(0, at), ...entries, ...all.slice(at)]);
  return entries[0].id;
}

/** @type {(l: Level) => boolean} whether it came with this game or file, and not with every game */
const wasSent = (l) => l.pack.builtIn && !setup.packs.some(({ id }) => id === l.pack.id);

/** @param {{id: string}} original a level or a pack */
const idOfCopy = (original) => `copy-${hash(original.id)}`;

/** @type {(l: Level) => Level | undefined} the copy in which a level that someone sent is being corrected */
export const correctionOf = (l) => (wasSent(l) ? level(idOfCopy(l)) : undefined);

/**
 * Returns the level itself, if it can be changed, or else a copy. A level that someone sent
 * keeps its place in a copy of its pack, so that the pack can be corrected and passed on.
 * @type {(l: Level) => Level}
 */
export function editable(l) {
  if (!l.pack.builtIn) return l;
  if (!wasSent(l)) return existingLevel(addLevels(ownPack, [{ title: `Copy of ${nameOf(l)}`, board: l.board }]));
  if (correctionOf(l)) return existingLevel(idOfCopy(l));
  const packId = idOfCopy(l.pack);
  const isNew = !pack(packId);
  if (isNew) keepPack(packId, { name: `Copy of ${l.pack.name}`, order: Date.now(), levels: [] });
  const missing = (isNew ? l.pack.levels : [l]).filter((original) => !correctionOf(original));
  const entries = missing.map((original) => ({ ...entryOf(original), id: idOfCopy(original) }));
  changeLevels(packId, (all) => [...all.slice(0, l.number - 1), ...entries, ...all.slice(l.number - 1)]);
  return existingLevel(idOfCopy(l));
}

/** @type {(id: string, change: Partial<Entry>) => void} */
export function changeLevel(id, change) {
  const changed = (/** @type {Entry} */ entry) => (entry.id === id ? { ...entry, ...change } : entry);
  changeLevels(existingLevel(id).pack.id, (all) => all.map(changed));
}

/** @type {(id: string, title: string) => void} */
export const renameLevel = (id, title) => changeLevel(id, { title, named: Date.now() });

/** @type {(id: string, packId: string, at?: number) => void} moves a level to an index of a pack, or to its end */
export function place(id, packId, at = Infinity) {
  const l = existingLevel(id);
  changeLevels(packId, (all) => {
    const others = all.filter((entry) => entry.id !== id);
    return [...others.slice(0, at), entryOf(l), ...others.slice(at)];
  });
  if (l.pack.id !== packId) changeLevels(l.pack.id, (all) => all.filter((entry) => entry.id !== id));
}

/** @type {(id: string, by: 1 | -1) => void} moves a level past its neighbour */
export function shift(id, by) {
  const l = existingLevel(id);
  place(id, l.pack.id, Math.max(0, l.number - 1 + by));
}

/**
 * Deletes the games and steps of levels that are about to go. Returns the action that brings all of it back.
 * @type {(from: Pack, gone: Level[], unreadable: Entry[]) => () => void}
 */
function wayBack(from, gone, unreadable) {
  const record = packRecord(from.id);
  const at = (gone[0]?.number ?? 1) - 1;
  const putBack = new Map(gone.map(({ id }) => [id, [removeGame(id), removeSteps(id)]]));
  return () => {
    if (!pack(from.id)) keepPack(from.id, { ...record, levels: unreadable });
    const missing = gone.filter(({ id }) => !level(id));
    changeLevels(from.id, (all) => [...all.slice(0, at), ...missing.map(entryOf), ...all.slice(at)]);
    for (const { id } of missing) putBack.get(id)?.forEach((step) => step());
  };
}

/** @type {(id: string) => () => void} returns the action that brings the level back */
export function removeLevel(id) {
  const l = existingLevel(id);
  const bringBack = wayBack(l.pack, [l], []);
  changeLevels(l.pack.id, (all) => all.filter((entry) => entry.id !== id));
  return bringBack;
}

/** @type {(id: string) => () => void} returns the action that brings the pack back */
export function removePack(id) {
  const gone = existingPack(id);
  const bringBack = wayBack(gone, gone.levels, entriesIn(packRecord(id)).filter((entry) => !isReadable(entry)));
  keepPack(id, undefined);
  return bringBack;
}
