// The packs and their levels. A level is known by its id, so two with the same
// picture stay two, and it keeps its game and its undo steps when it is moved.

import { hash, isBoard } from "./board.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {Titled & {id: string, named?: number}} Entry a level as its pack's record has it, with the time of its last renaming */
/** @typedef {{name: string, named?: number, order: number, levels: Entry[]}} PackRecord */
/** @typedef {Entry & {pack: Pack, number: number}} Level */
/** @typedef {{id: string, name: string, builtIn: boolean, levels: Level[]}} Pack */

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @type {(text: unknown) => string} as one line, with a space for a tab and the like */
export const oneLine = (text) => String(text ?? "").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trim();

/** @type {(id: string, name: string, builtIn: boolean, entries: Entry[]) => Pack} */
function packOf(id, name, builtIn, entries) {
  /** @type {Pack} */
  const pack = { id, name: oneLine(name) || "Levels", builtIn, levels: [] };
  pack.levels = entries.map((entry, i) => ({ ...entry, title: oneLine(entry.title), pack, number: i + 1 }));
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

/** @type {(l: Level) => Entry} */
const entryOf = ({ id, title, board, named }) => ({ id, title, board, named });

/**
 * A title that only gives the level's number follows it to its new place.
 * @type {(id: string, change: (entries: Entry[]) => Entry[]) => void}
 */
function changeLevels(id, change) {
  /** @type {PackRecord} */
  const record = storage.get(`pack/${id}`) ?? { name: "Your boards", order: Date.now(), levels: [] };
  const numbered = new Map(record.levels.filter(({ title }, i) => title === `Level ${i + 1}`).map((entry) => [entry.id, entry.title]));
  const levels = change(record.levels).map((entry, i) => (numbered.get(entry.id) === entry.title ? { ...entry, title: `Level ${i + 1}` } : entry));
  storage.put(`pack/${id}`, { ...record, levels });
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
export const renamePack = (id, name) => storage.put(`pack/${id}`, { ...storage.get(`pack/${id}`), name, named: Date.now() });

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

/** @type {(l: Level, change: Partial<Entry>) => void} */
export const changeLevel = (l, change) => changeLevels(l.pack.id, (all) => all.map((entry) => (entry.id === l.id ? { ...entry, ...change } : entry)));

/** @type {(l: Level, packId: string, at?: number) => void} moves it to an index of a pack, or to its end */
export function place(l, packId, at = Infinity) {
  const { id, pack: from } = l;
  changeLevels(packId, (all) => {
    const others = all.filter((entry) => entry.id !== id);
    return [...others.slice(0, at), entryOf(l), ...others.slice(at)];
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
    const [at, entries] = [(gone[0]?.number ?? 1) - 1, gone.filter(({ id }) => !level(id)).map(entryOf)];
    changeLevels(from.id, (all) => [...all.slice(0, at), ...entries, ...all.slice(at)]);
    for (const { key, record } of kept) storage.put(key, record);
  };
}

/**
 * Merges a pack from elsewhere, and loses nothing: a level that differs in the two places is kept in
 * both forms, unless one only has a later title. Returns the new id of each level that is added.
 * @type {(id: string, theirs: PackRecord) => {added: Map<string, string>, renamed: number}}
 */
export function takeIn(id, theirs) {
  /** @type {(a: {named?: number}, b: {named?: number}) => number} */
  const laterBy = (a, b) => (a.named ?? 0) - (b.named ?? 0);
  const ours = pack(id) ? storage.get(`pack/${id}`) : { ...theirs, levels: [] };
  storage.put(`pack/${id}`, laterBy(theirs, ours) > 0 ? { ...ours, name: theirs.name, named: theirs.named } : ours);
  const [added, fresh] = [new Map(), /** @type {Entry[]} */ ([])];
  let renamed = 0;
  for (const entry of theirs.levels) {
    const [known, title] = [level(entry.id), oneLine(entry.title)];
    if (known?.board === entry.board) {
      if (known.title === title || laterBy(entry, known) < 0 || [known.title, title].every((t) => /^Level \d+$/.test(t))) continue;
      if (!known.pack.builtIn && (laterBy(entry, known) > 0 || !known.title)) {
        changeLevel(known, { title, named: entry.named });
        renamed++;
        continue;
      }
    }
    if (known && levels().some((l) => l.board === entry.board && (known.board !== entry.board || l.title === title))) continue;
    fresh.push({ ...entry, id: known ? newId() : entry.id });
    added.set(entry.id, fresh[fresh.length - 1].id);
  }
  changeLevels(id, (all) => [...all, ...fresh]);
  return { added, renamed };
}
