// The levels, in their packs, and how far the user has come in each. A level is
// known by its id, so two with the same picture stay two.

import { isBoard } from "./board.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {"given" | "pasted" | "new" | "own"} Kind */
/** @typedef {Titled & {id: string, pack: Pack, number: number}} Level */
/** @typedef {{id: string, name: string, kind: Kind, levels: Level[]}} Pack */
/** @typedef {Titled & {kind: "new" | "own", order: number, undo: string[], redo: string[]}} BoardRecord */
/** @typedef {{route: string, best: number}} Progress best is 0 until the level is won */

/**
 * Returns a checksum: FNV-1a from each end, in base 36. Stored ids depend on it.
 * @param {string} text
 */
function hash(text) {
  let [low, high] = [0x811c9dc5, 0x050c5d1f];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - i), 0x01000193);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @type {(id: string, name: string, kind: Kind, levels: (Titled & {id: string})[]) => Pack} */
function packOf(id, name, kind, levels) {
  /** @type {Pack} */
  const pack = { id, name, kind, levels: [] };
  pack.levels = levels.map(({ id, title, board }, i) => ({ id, title: String(title ?? ""), board, pack, number: i + 1 }));
  return pack;
}

// A level that comes with the page keeps its id when others are added around it.
/** @type {Map<string, number>} */
const copies = new Map();
const given = setup.packs.map(({ name, levels }, i) => packOf(`given-${i}`, name, "given", levels.map((level) => {
  const picture = hash(level.board);
  copies.set(picture, (copies.get(picture) ?? 0) + 1);
  return { ...level, id: `${picture}.${copies.get(picture)}` };
})));

/** Tells this game from others that share the browser's storage. */
export const gameId = hash([...copies.keys()].join());

function gather() {
  /** @type {(a: [string, {order: number}], b: [string, {order: number}]) => number} */
  const inOrder = (a, b) => a[1].order - b[1].order || a[0].localeCompare(b[0]);
  const pasted = storage.all("pack")
    .filter(([, pack]) => Array.isArray(pack?.levels) && pack.levels.every((/** @type {Titled} */ l) => isBoard(l?.board)))
    .sort(inOrder)
    .map(([id, { name, levels }]) => packOf(id, String(name), "pasted", levels.map((/** @type {Titled} */ l, /** @type {number} */ i) => ({ ...l, id: `${id}.${i + 1}` }))));
  const boards = storage.all("board").filter(([, record]) => isBoard(record?.board)).sort(inOrder).map(([id, record]) => ({ ...record, id }));
  const packs = [
    ...given, ...pasted,
    packOf("new", "New levels", "new", boards.filter(({ kind }) => kind === "new")),
    packOf("own", "Your boards", "own", boards.filter(({ kind }) => kind !== "new")),
  ].filter((pack) => pack.levels.length > 0);
  const levels = packs.flatMap((pack) => pack.levels);
  return { packs, levels, byId: new Map(levels.map((level) => [level.id, level])) };
}

let shelf = gather();
storage.watch((key) => {
  if (/^(pack|board)\//.test(key)) shelf = gather();
});

export const packs = () => shelf.packs;
export const levels = () => shelf.levels;
/** @param {string} id */
export const level = (id) => shelf.byId.get(id);
/** @param {Level} l */
export const nameOf = (l) => l.title || `Board ${l.number}`;

/** @type {(l: Level) => Progress} */
export function progress(l) {
  const record = storage.get(`play/${l.id}`);
  return record?.board === hash(l.board) ? { route: String(record.route ?? ""), best: Number(record.best) || 0 } : { route: "", best: 0 };
}

/** @param {Level} l */
export const hasProgress = (l) => storage.get(`play/${l.id}`) !== undefined;

/** @type {(l: Level, route: string, won: boolean) => void} */
export function keepProgress(l, route, won) {
  const before = progress(l).best;
  const best = won ? Math.min(before || Infinity, route.length) : before;
  storage.put(`play/${l.id}`, { board: hash(l.board), route, best });
}

/**
 * Adds a pack, unless just that one is there already, and returns its first level's id.
 * @param {Titled[]} boards
 */
export function addPack(boards) {
  const pasted = packs().filter(({ kind }) => kind === "pasted");
  const same = pasted.find(({ levels }) => levels.length === boards.length && levels.every((l, i) => l.board === boards[i].board && l.title === boards[i].title));
  if (same) return same.levels[0].id;
  let number = 1;
  while (pasted.some(({ name }) => name === `Pasted ${number}`)) number++;
  const id = newId();
  storage.put(`pack/${id}`, { name: `Pasted ${number}`, order: Date.now(), levels: boards });
  return `${id}.1`;
}

/** @type {(kind: "new" | "own", level: Titled) => string} returns its id */
export function addBoard(kind, { title, board }) {
  const id = newId();
  const last = Math.max(0, ...storage.all("board").map(([, record]) => Number(record?.order) || 0));
  storage.put(`board/${id}`, { kind, title, board, order: last + 1, undo: [], redo: [] });
  return id;
}

/** @type {(id: string) => BoardRecord} */
export const boardRecord = (id) => ({ undo: [], redo: [], ...storage.get(`board/${id}`) });

/** @type {(id: string, change: Partial<BoardRecord>) => void} */
export const changeBoard = (id, change) => storage.put(`board/${id}`, { ...boardRecord(id), ...change });

/** @type {(pack: Pack, name: string) => void} */
export const renamePack = (pack, name) => storage.put(`pack/${pack.id}`, { ...storage.get(`pack/${pack.id}`), name });

/**
 * Moves a board past its neighbour.
 * @type {(l: Level, by: 1 | -1) => void}
 */
export function move(l, by) {
  const [passed, beyond] = [l.pack.levels[l.number - 1 + by], l.pack.levels[l.number - 1 + 2 * by]];
  if (!passed) return;
  const from = boardRecord(passed.id).order;
  changeBoard(l.id, { order: (from + (beyond ? boardRecord(beyond.id).order : from + 2 * by)) / 2 });
}

/**
 * Deletes a board or a pasted pack, and returns the function that brings it back.
 * @type {(what: Level | Pack) => () => void}
 */
export function remove(what) {
  const [key, gone] = "levels" in what ? [`pack/${what.id}`, what.levels] : [`board/${what.id}`, [what]];
  const kept = [key, ...gone.map(({ id }) => `play/${id}`)].map((key) => ({ key, record: storage.get(key) })).filter(({ record }) => record);
  for (const { key } of kept) storage.put(key, undefined);
  return () => kept.forEach(({ key, record }) => storage.put(key, record));
}
