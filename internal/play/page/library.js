// The packs and their levels. A level is known by its id, so two with the same
// picture stay two, and it keeps its game and its undo steps when it is moved.

import { isBoard } from "./board.js";
import "./migrate.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {Titled & {id: string}} Entry a level as its pack's record has it */
/** @typedef {Entry & {pack: Pack, number: number}} Level */
/** @typedef {{id: string, name: string, builtIn: boolean, levels: Level[]}} Pack */

/**
 * Returns a checksum: FNV-1a from each end, in base 36. Stored ids depend on it.
 * @param {string} text
 */
export function hash(text) {
  let [low, high] = [0x811c9dc5, 0x050c5d1f];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - i), 0x01000193);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @type {(text: unknown) => string} as one line, with a space for a tab and the like */
const oneLine = (text) => String(text ?? "").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trim();

/** @type {(id: string, name: string, builtIn: boolean, entries: Entry[]) => Pack} */
function packOf(id, name, builtIn, entries) {
  /** @type {Pack} */
  const pack = { id, name: oneLine(name) || "Levels", builtIn, levels: [] };
  pack.levels = entries.map(({ id, title, board }, i) => ({ id, title: oneLine(title), board, pack, number: i + 1 }));
  return pack;
}

// A built-in level's id is its pack's, its picture's checksum, and which copy of that
// picture it is. So two games that share a level keep their wins apart.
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

/** @type {(record: any) => boolean} */
export const isPackRecord = (record) => Array.isArray(record?.levels) && record.levels.every((/** @type {Entry} */ l) => typeof l?.id === "string" && isBoard(l.board));

function gather() {
  const own = storage.all("pack").filter(([, record]) => isPackRecord(record))
    .sort((a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]))
    .map(([id, { name, levels }]) => packOf(id, name, false, levels));
  const packs = [...own, ...builtIn];
  return { packs, byId: new Map(packs.flatMap((pack) => pack.levels).map((level) => [level.id, level])) };
}

let shelf = gather();
storage.watch((key) => {
  if (key.startsWith("pack/")) shelf = gather();
});

export const packs = () => shelf.packs;
export const levels = () => [...shelf.byId.values()];
export const firstLevel = builtIn[0].levels[0];
/** @param {string} id */
export const pack = (id) => shelf.packs.find((p) => p.id === id);
/** @param {string} id */
export const level = (id) => shelf.byId.get(id);
/** @param {Level} l */
export const nameOf = (l) => l.title || `Level ${l.number}`;

/** @type {(id: string, change: (entries: Entry[]) => Entry[]) => void} */
export function changeLevels(id, change) {
  const record = storage.get(`pack/${id}`) ?? { name: "Your boards", order: Date.now(), levels: [] };
  storage.put(`pack/${id}`, { ...record, levels: change(record.levels) });
}

/** @type {(stem: string) => string} returns the id of a new, empty pack, whose name no other has */
export function addPack(stem) {
  let name = stem;
  for (let number = 2; packs().some((p) => p.name === name); number++) name = `${stem} ${number}`;
  const id = newId();
  storage.put(`pack/${id}`, { name, order: Date.now(), levels: [] });
  return id;
}

/** @type {(id: string, name: string) => void} */
export const renamePack = (id, name) => storage.put(`pack/${id}`, { ...storage.get(`pack/${id}`), name });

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

/** @type {(l: Level, change: Partial<Titled>) => void} */
export const changeLevel = (l, change) => changeLevels(l.pack.id, (all) => all.map((entry) => (entry.id === l.id ? { ...entry, ...change } : entry)));

/** @type {(l: Level, packId: string, at?: number) => void} moves it to an index of a pack, or to its end */
export function place({ id, title, board, pack: from }, packId, at = Infinity) {
  changeLevels(packId, (all) => {
    const others = all.filter((entry) => entry.id !== id);
    return [...others.slice(0, at), { id, title, board }, ...others.slice(at)];
  });
  if (from.id !== packId) changeLevels(from.id, (all) => all.filter((entry) => entry.id !== id));
}

/**
 * Deletes a level or a pack, and returns the function that brings it back.
 * @type {(what: Level | Pack) => () => void}
 */
export function remove(what) {
  const [from, gone] = "levels" in what ? [what, what.levels] : [what.pack, [what]];
  const packRecord = storage.get(`pack/${from.id}`);
  const kept = gone.flatMap(({ id }) => [`play/${id}`, `history/${id}`]).map((key) => ({ key, record: storage.get(key) })).filter(({ record }) => record);
  for (const { key } of kept) storage.put(key, undefined);
  if (what === from) storage.put(`pack/${from.id}`, undefined);
  else changeLevels(from.id, (all) => all.filter(({ id }) => id !== what.id));
  return () => {
    if (!pack(from.id)) storage.put(`pack/${from.id}`, { ...packRecord, levels: [] });
    const [at, entries] = [(gone[0]?.number ?? 1) - 1, gone.filter(({ id }) => !level(id)).map(({ id, title, board }) => ({ id, title, board }))];
    changeLevels(from.id, (all) => [...all.slice(0, at), ...entries, ...all.slice(at)]);
    for (const { key, record } of kept) storage.put(key, record);
  };
}
