// How far the user has come in each level.

import { hash } from "./library.js";
import { oldRecord } from "./migrate.js";
import * as storage from "./storage.js";

/** @typedef {import("./library.js").Level} Level */
/**
 * @typedef {object} Progress
 * @property {string} route of the game in progress
 * @property {{at: string, route: string}[]} replaced games that Undo brings back once the route is at again
 * @property {boolean} helping a hint or the solution was seen since the last win
 * @property {boolean} wasHelped the last win came with help
 * @property {number} best 0 until the level is won
 * @property {boolean} helped the best came with help
 */

const mostReplaced = 10;

/** @type {(l: Level) => Progress} */
export function progress(l) {
  const found = storage.get(`play/${l.id}`) ?? (l.pack.builtIn ? oldRecord(`play/${l.id.split("/")[1]}`) : undefined);
  const record = found?.board === hash(l.board) ? found : {};
  return {
    route: String(record.route ?? ""), replaced: Array.isArray(record.replaced) ? record.replaced : [],
    helping: Boolean(record.helping), wasHelped: Boolean(record.wasHelped), best: Number(record.best) || 0, helped: Boolean(record.helped),
  };
}

/** @type {(l: Level, change: Partial<Progress>) => void} */
export const keep = (l, change) => storage.put(`play/${l.id}`, { ...progress(l), ...change, board: hash(l.board) });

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

/**
 * A win without help beats any with help.
 * @type {<T extends {best: number, helped: boolean}>(a: T, b: T) => T}
 */
export const better = (a, b) => (!a.best || (b.best && (a.helped === b.helped ? b.best < a.best : a.helped)) ? b : a);

/** @type {(l: Level, throws: number) => void} */
export function win(l, throws) {
  const now = progress(l);
  const { best, helped } = better({ best: now.best, helped: now.helped }, { best: throws, helped: now.helping });
  keep(l, { best, helped, helping: false, wasHelped: now.helping });
}
