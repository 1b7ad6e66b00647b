// How far the user has come in each level. A game in progress belongs to its level, which
// until it is played shows the latest game on the same picture.

import { hash } from "./board.js";
import { setup } from "./setup.js";
import * as storage from "./storage.js";
import { isWinId, isWithinLimit, keepWin, winOf } from "./wins.js";

/** @typedef {import("./library.js").Level} Level */
/**
 * @typedef {object} Game
 * @property {string} route of the game in progress
 * @property {{at: string, route: string}[]} replaced games that Undo brings back once the route is at again
 * @property {boolean} helping a hint or the solution was seen since the last win
 * @property {boolean} wasHelped the last win came with help
 */
/** @typedef {Game & {id: string, board: string, time: number}} Stored its board is a checksum */

const mostReplaced = 10;

/** @type {(record: any) => Game} */
const gameIn = (record) => ({
  route: String(record?.route ?? ""),
  replaced: Array.isArray(record?.replaced) ? record.replaced : [],
  helping: Boolean(record?.helping),
  wasHelped: Boolean(record?.wasHelped),
});

/** Returns the records of games and wins, by id. */
export const allRecords = () => storage.all("play");

const gamesByBoard = storage.derived("play", () => {
  /** @type {Map<string, Stored[]>} */
  const games = new Map();
  for (const [id, record] of allRecords().filter(([id]) => !isWinId(id))) {
    const game = { ...gameIn(record), id, board: String(record.board), time: Number(record.time) || 0 };
    games.set(game.board, [...(games.get(game.board) ?? []), game]);
  }
  return games;
});

/** @param {string} board its checksum */
const gamesOn = (board) => gamesByBoard().get(board) ?? [];

/** @type {(l: Level) => string} a game under a limit is another game */
const gameId = (l) => (setup.limit ? `${l.id}@${setup.limit}` : l.id);

/**
 * Leaves out games of more throws than this page's limit allows.
 * @type {(l: Level) => Game}
 */
function gameOf(l) {
  const games = gamesOn(hash(l.board)).filter(({ route }) => isWithinLimit(route.length));
  const ownIds = [gameId(l), l.id, ...(l.pack.builtIn ? [] : [`version-1/${l.id}`])];
  const own = ownIds.map((id) => games.find((game) => game.id === id)).find(Boolean);
  const latest = games.sort((a, b) => b.time - a.time || b.route.length - a.route.length)[0];
  return gameIn(own ?? latest);
}

/** @type {(l: Level) => Game & import("./wins.js").Win} */
export const progress = (l) => ({ ...gameOf(l), ...winOf(hash(l.board)) });

/** @type {(l: Level) => boolean} */
export const hasGame = (l) => Boolean(storage.get(`play/${gameId(l)}`) || gameOf(l).route);

/** @type {(l: Level, change: Partial<Game>) => void} */
export function keep(l, change) {
  storage.put(`play/${gameId(l)}`, { ...gameOf(l), ...change, board: hash(l.board), time: Date.now() });
}

/**
 * Deletes a level's game, and returns the function that puts it back.
 * @type {(id: string) => () => void}
 */
export function removeGame(id) {
  const record = storage.get(`play/${id}`);
  if (!record) return () => {};
  storage.put(`play/${id}`, undefined);
  return () => storage.put(`play/${id}`, record);
}

/**
 * Takes in a record from elsewhere, and replaces no game. Reports whether it brought a new or better win.
 * @type {(id: string, record: any) => boolean}
 */
export function takeIn(id, record) {
  const board = String(record?.board);
  const theirs = gameIn(record);
  const ours = storage.get(`play/${id}`);
  const isFree = !ours || (ours.board === board && !ours.route);
  const isKnown = gamesOn(board).some(({ route }) => route === theirs.route);
  const key = isFree ? `play/${id}` : `play/imported/${board}`;
  if ((theirs.route || theirs.helping) && (isFree || !isKnown)) storage.put(key, { ...theirs, board, time: record.time });
  return keepWin(board, record);
}

/**
 * Puts another route in place of the user's game, which stays one Undo away.
 * @type {(l: Level, route: string) => void}
 */
export function replace(l, route) {
  const now = gameOf(l);
  const lost = now.route && now.route !== route ? [{ at: route, route: now.route }] : [];
  keep(l, { route, replaced: [...now.replaced, ...lost].slice(-mostReplaced) });
}

/** @type {(l: Level) => boolean} whether Undo would bring back a game that was replaced */
export const canBringBack = (l) => gameOf(l).replaced.at(-1)?.at === gameOf(l).route;

/** @param {Level} l */
export function bringBack(l) {
  const { replaced } = gameOf(l);
  keep(l, { route: replaced.at(-1)?.route, replaced: replaced.slice(0, -1) });
}

/** @type {(l: Level, throws: number) => void} */
export function win(l, throws) {
  const { helping } = gameOf(l);
  keepWin(hash(l.board), { best: throws, helped: helping });
  keep(l, { helping: false, wasHelped: helping });
}

/**
 * When a win that came with help is undone, the next win counts as helped too.
 * @param {Level} l
 */
export const undoWin = (l) => keep(l, { helping: gameOf(l).helping || gameOf(l).wasHelped });
