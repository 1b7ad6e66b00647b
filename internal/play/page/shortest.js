// The best possible count of each level that is won, for the list.

import * as api from "./api.js";
import { changed } from "./state.js";

/** @type {Map<string, number>} by picture; 0 while it is not known */
const known = new Map();
/** @type {import("./setup.js").Titled[]} */
let wanted = [];

async function ask() {
  const levels = wanted;
  wanted = [];
  try {
    const results = await api.answerAll(levels, new AbortController().signal);
    results.forEach(({ throws }, i) => known.set(levels[i].board, Math.max(0, throws)));
    changed();
  } catch {
    for (const { board } of levels) known.delete(board); // the next drawing of the list asks again
  }
}

/**
 * Returns 0 until the answer has come.
 * @param {import("./setup.js").Titled} level
 */
export function shortestOf(level) {
  if (!known.has(level.board)) {
    known.set(level.board, 0);
    if (wanted.length === 0) queueMicrotask(ask); // for the whole list at once
    wanted.push(level);
  }
  return known.get(level.board);
}
