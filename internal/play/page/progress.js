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
 * @property {Replaced[]} replaced games that Undo can bring back
 * @property {({way: string} | {game: string})[]} undone what Redo does again: a throw, or a change to another game
 * @property {boolean} helping there was help on this picture since the last win; see help.js
 * @property {boolean} isRevealed the route may be shown until the next win, which is help too
 * @property {boolean} wasHelped this game was won with help
 */
/** @typedef {{at: string, route: string, helped?: boolean}} Replaced Undo brings it back once the route is at again */
/** @typedef {Game & {id: string, board: string, time: number}} Stored its board is a checksum */

const mostReplaced = 10;

/** @type {(record: any) => Game} */
const gameIn = (record) => ({
  route: String(record?.route ?? ""),
  replaced: Array.isArray(record?.replaced) ? record.replaced : [],
  undone: Array.isArray(record?.undone) ? record.undone : [],
  helping: Boolean(record?.helping),
  isRevealed: Boolean(record?.isRevealed),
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
  const helping = gamesOn(hash(l.board)).some((game) => game.helping);
  return { ...gameIn(own ?? latest), helping };
}

/** @type {(l: Level) => Game & import("./wins.js").Win} */
export const progress = (l) => ({ ...gameOf(l), ...winOf(hash(l.board)) });

/** @type {(l: Level) => boolean} */
export const hasGame = (l) => Boolean(storage.get(`play/${gameId(l)}`) || gameOf(l).route);

/**
 * A game on a board that the level had before is put aside, where it is found if that board comes back.
 * @type {(l: Level, game: Game) => void}
 */
function store(l, game) {
  const board = hash(l.board);
  const before = storage.get(`play/${gameId(l)}`);
  if (before && before.board !== board && (before.route || before.helping)) {
    storage.put(`play/earlier/${before.board}`, before);
  }
  storage.put(`play/${gameId(l)}`, { ...game, board, time: Date.now() });
}

/** @type {(l: Level, change: Partial<Game>) => void} */
export const keep = (l, change) => store(l, { ...gameOf(l), ...change });

/**
 * Looks all of the games up before it changes any, which would have them sorted anew.
 * @type {(levels: Level[], change: Partial<Game>) => void}
 */
export function keepForEach(levels, change) {
  const games = levels.map(gameOf);
  levels.forEach((l, i) => store(l, { ...games[i], ...change }));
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
 * Takes in a record from elsewhere, and hides no game that is in progress here. Reports whether
 * it brought a new or better win.
 * @type {(id: string, record: any, isNewLevel: boolean) => boolean}
 */
export function takeIn(id, record, isNewLevel) {
  const board = String(record?.board);
  const theirs = gameIn(record);
  const isPlayedHere = gamesOn(board).some(({ route }) => route);
  const ours = storage.get(`play/${id}`);
  const isFree = isNewLevel || (!isPlayedHere && (!ours || ours.board === board));
  const isKnown = gamesOn(board).some(({ route }) => route === theirs.route);
  if ((theirs.route || theirs.helping) && (isFree || !isKnown)) {
    const helping = theirs.helping || (isFree && Boolean(ours?.helping));
    const time = isPlayedHere ? -1 : record.time; // so that it is not the latest
    storage.put(isFree ? `play/${id}` : `play/imported/${board}`, { ...theirs, helping, board, time });
  }
  return keepWin(board, record);
}

/** @type {(l: Level, route: string) => void} goes on with the user's game */
export const goOn = (l, route) => keep(l, { route, undone: [] });

/**
 * Puts another route in place of the user's game, which stays one Undo away.
 * @type {(l: Level, route: string) => void}
 */
export function replace(l, route) {
  const now = gameOf(l);
  const isLost = now.route && now.route !== route;
  const lost = isLost ? [{ at: route, route: now.route, helped: now.helping || now.wasHelped }] : [];
  const replaced = [...now.replaced, ...lost].slice(-mostReplaced);
  keep(l, { route, replaced, undone: [], wasHelped: now.wasHelped && now.route === route });
}

/** @type {(l: Level) => boolean} whether Undo would bring back a game that was replaced */
export const canBringBack = (l) => gameOf(l).replaced.at(-1)?.at === gameOf(l).route;

/** @type {(l: Level) => string} */
export function routeAfterUndo(l) {
  const { route, replaced } = gameOf(l);
  return canBringBack(l) ? replaced[replaced.length - 1].route : route.slice(0, -1);
}

/**
 * Takes back a throw, or brings back the game that was replaced. Help that either game had stays with it.
 * @param {Level} l
 */
export function undo(l) {
  const { route, replaced, undone, helping, wasHelped } = gameOf(l);
  const earlier = canBringBack(l) ? replaced.at(-1) : undefined;
  keep(l, {
    route: routeAfterUndo(l),
    replaced: earlier ? replaced.slice(0, -1) : replaced,
    undone: [...undone, earlier ? { game: route } : { way: route.slice(-1) }],
    helping: helping || wasHelped || Boolean(earlier?.helped),
    wasHelped: Boolean(earlier?.helped),
  });
}

/** @type {(l: Level) => string | undefined} undefined if nothing was undone */
export function routeAfterRedo(l) {
  const { route, undone } = gameOf(l);
  const step = undone.at(-1);
  return step && ("game" in step ? step.game : route + step.way);
}

/** @param {Level} l */
export function redo(l) {
  const { undone } = gameOf(l);
  const route = routeAfterRedo(l);
  if (route === undefined) return;
  if ("game" in undone[undone.length - 1]) replace(l, route);
  keep(l, { route, undone: undone.slice(0, -1) });
}

/** @type {(l: Level, throws: number) => void} */
export function win(l, throws) {
  const { helping, isRevealed } = gameOf(l);
  const board = hash(l.board);
  keepWin(board, { best: throws, helped: helping || isRevealed });
  for (const { id } of gamesOn(board).filter((game) => game.helping)) {
    storage.put(`play/${id}`, { ...storage.get(`play/${id}`), helping: false });
  }
  keep(l, { isRevealed: false, wasHelped: helping || isRevealed });
}
