// The best win on each picture, wherever that stands. No edit, deletion or restart reaches it.

import { setup } from "./setup.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Win
 * @property {number} best throws; 0 for none. A win without help beats any with help.
 * @property {boolean} helped
 * @property {number} fewest throws of any win, helped or not
 */

/** @param {string} board its checksum */
const keyOf = (board) => `play/won/${board}`;

/** @param {string} id of a record of the kind play */
export const isWinId = (id) => id.startsWith("won/");

/** @type {(record: any) => Win} */
function cleaned(record) {
  const best = Number(record?.best) || 0;
  return { best, helped: best > 0 && Boolean(record.helped), fewest: Number(record?.fewest) || best };
}

/** @param {number} throws */
export const isWithinLimit = (throws) => !setup.limit || throws <= setup.limit;

/**
 * Leaves out wins of more throws than this page's limit allows.
 * @type {(board: string) => Win}
 */
export function winOf(board) {
  const win = cleaned(storage.get(keyOf(board)));
  if (isWithinLimit(win.best)) return win;
  return cleaned(isWithinLimit(win.fewest) ? { best: win.fewest, helped: true } : undefined);
}

/**
 * Keeps a win, or that in any record which has one. Reports whether it is the best yet.
 * @type {(board: string, record: unknown) => boolean}
 */
export function keepWin(board, record) {
  const win = cleaned(record);
  const kept = cleaned(storage.get(keyOf(board)));
  if (!win.best) return false;
  const isBest = !kept.best || (win.helped === kept.helped ? win.best < kept.best : kept.helped);
  const fewest = Math.min(win.fewest, kept.fewest || Infinity);
  if (isBest || fewest < kept.fewest) storage.put(keyOf(board), { ...(isBest ? win : kept), fewest, board });
  return isBest;
}
