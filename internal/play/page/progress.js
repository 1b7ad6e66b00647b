// How far the user has come in each level. A win belongs to its picture, wherever that
// stands. A game in progress belongs to its level, which until it is played shows the
// latest game on the same picture.

import { hash } from "./board.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";

/** @typedef {import("./library.js").Level} Level */
/** @typedef {{best: number, helped: boolean}} Win its best is 0 for none */
/**
 * @typedef {object} Game
 * @property {string} route of the game in progress
 * @property {{at: string, route: string}[]} replaced games that Undo brings back once the route is at again
 * @property {boolean} helping a hint or the solution was seen since the last win
 * @property {boolean} wasHelped the last win came with help
 */
/** @typedef {Game & Win} Progress */
/** @typedef {Progress & {id: string, board: string, time: number}} Stored its board is a checksum */

const mostReplaced = 10;

/** @type {(id: string, record: any) => Stored} */
const cleaned = (id, record) => ({
  id, board: String(record?.board), time: Number(record?.time) || 0,
  route: String(record?.route ?? ""), replaced: Array.isArray(record?.replaced) ? record.replaced : [],
  helping: Boolean(record?.helping), wasHelped: Boolean(record?.wasHelped), best: Number(record?.best) || 0, helped: Boolean(record?.helped),
});

/** Returns the records of games and wins. Nothing else reads them. */
export const allRecords = () => storage.all("play").map(([id, record]) => cleaned(id, record));

/** @param {number} throws */
const isWithinLimit = (throws) => !setup.limit || throws <= setup.limit;

/** @type {(l: Level) => string} a game under a limit is another game */
const gameId = (l) => (setup.limit ? `${l.id}@${setup.limit}` : l.id);

/** @type {(l: Level) => string} */
export const gameKey = (l) => `play/${gameId(l)}`;

/** @type {Map<string, Stored[]> | undefined} by their boards */
let index;
storage.watch((key) => {
  if (key.startsWith("play/")) index = undefined;
});

/** @param {string} board its checksum */
function recordsOf(board) {
  if (!index) {
    index = new Map();
    for (const record of allRecords()) index.set(record.board, [...(index.get(record.board) ?? []), record]);
  }
  return index.get(board) ?? [];
}

/**
 * A win without help beats any with help.
 * @type {(a: Win, b: Win) => Win}
 */
const better = (a, b) => (b.best && (!a.best || (a.helped === b.helped ? b.best < a.best : a.helped)) ? b : a);

/** @type {(records: Win[]) => Win} */
const bestOf = (records) => records.reduce(better, { best: 0, helped: false });

/** @type {(board: string) => Win} */
const winOf = (board) => bestOf(recordsOf(board));

/**
 * Leaves out games and wins of more throws than this page's limit allows.
 * @type {(l: Level) => Progress}
 */
export function progress(l) {
  const records = recordsOf(hash(l.board));
  const games = records.filter(({ id, route }) => !id.startsWith("won/") && isWithinLimit(route.length));
  const ownIds = [gameId(l), l.id, ...(l.pack.builtIn ? [] : [`version-1/${l.id}`])];
  const own = ownIds.map((id) => games.find((game) => game.id === id)).find(Boolean);
  const latest = games.sort((a, b) => b.time - a.time || b.route.length - a.route.length)[0];
  const { route, replaced, helping, wasHelped } = own ?? latest ?? cleaned("", {});
  const { best, helped } = bestOf(records.filter((record) => isWithinLimit(record.best)));
  return { route, replaced, helping, wasHelped, best, helped };
}

/**
 * Keeps a win where no edit, deletion or restart reaches it. Reports whether it is the best yet.
 * @type {(board: string, win: Win) => boolean}
 */
function keepWin(board, win) {
  const isBest = better(winOf(board), win) === win;
  const { best, helped } = isBest ? win : winOf(board);
  const kept = cleaned("", storage.get(`play/won/${board}`));
  if (best !== kept.best || helped !== kept.helped) storage.put(`play/won/${board}`, { board, best, helped });
  return isBest;
}

/** @param {string} id of a level whose record is about to go */
export function rescueWin(id) {
  const { board, best, helped } = cleaned(id, storage.get(`play/${id}`));
  keepWin(board, { best, helped });
}

/** @type {(l: Level, change: Partial<Progress>) => void} */
export function keep(l, change) {
  rescueWin(gameId(l));
  storage.put(gameKey(l), { ...progress(l), ...change, board: hash(l.board), time: Date.now() });
}

/**
 * Takes in a record of an export, and replaces no game. Reports whether it brought a new or better win.
 * @type {(id: string, record: unknown) => boolean}
 */
export function takeIn(id, record) {
  const theirs = cleaned(id, record);
  const isBest = keepWin(theirs.board, theirs);
  const ours = storage.get(`play/${id}`);
  const isFree = !ours || (ours.board === theirs.board && !ours.route);
  const isKnown = recordsOf(theirs.board).some(({ route }) => route === theirs.route);
  const key = isFree ? `play/${id}` : `play/imported/${theirs.board}`;
  if ((theirs.route || theirs.helping) && (isFree || !isKnown)) storage.put(key, { ...theirs, id: undefined });
  return isBest;
}

/**
 * Puts another route in place of the user's game, which stays one Undo away.
 * @type {(l: Level, route: string) => void}
 */
export function replace(l, route) {
  const now = progress(l);
  const lost = now.route && now.route !== route ? [{ at: route, route: now.route }] : [];
  keep(l, { route, replaced: [...now.replaced, ...lost].slice(-mostReplaced) });
}

/** @type {(l: Level) => boolean} whether Undo would bring back a game that was replaced */
export const canBringBack = (l) => progress(l).replaced.at(-1)?.at === progress(l).route;

/** @param {Level} l */
export function bringBack(l) {
  const { replaced } = progress(l);
  keep(l, { route: replaced.at(-1)?.route, replaced: replaced.slice(0, -1) });
}

/** @type {(l: Level, throws: number) => void} */
export function win(l, throws) {
  const { helping } = progress(l);
  keepWin(hash(l.board), { best: throws, helped: helping });
  const { best, helped } = better(progress(l), { best: throws, helped: helping });
  keep(l, { helping: false, wasHelped: helping, best, helped });
}
