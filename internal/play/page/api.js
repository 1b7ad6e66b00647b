// The requests that package api answers. The page itself knows no rule of the game.

import * as http from "./http.js";
import { isOneFile, setup } from "./setup.js";
import * as wasm from "./wasm.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {(name: string, body: string, searches: boolean, signal?: AbortSignal) => Promise<string>} Carrier */
/** @typedef {{X: number, Y: number}} Point */
/** @typedef {{from: Point, to: Point, gap: Point | null}} Throw */
/** @typedef {{route: string, throws: Throw[], state: "open" | "won" | "lost" | "spent", exit: Point | null, stuck: boolean, drawing: string, refused: string}} Played */
/**
 * @typedef {object} Answer
 * @property {"solved" | "no_route" | "unknown"} status
 * @property {string} route
 * @property {Throw[]} throws
 * @property {number} lowerBound
 * @property {"none" | "some" | "unknown"} rivals
 * @property {string} drawing the route, as SVG
 * @property {number} forks
 * @property {number} repeats
 * @property {number} returns
 * @property {number} difficulty
 * @property {boolean} puzzle
 * @property {string[]} why it is no puzzle
 * @property {string} rivalDrawing
 * @property {Point[]} reach where the stone may rest, if there is no route
 */
/** @typedef {{status: Answer["status"] | "", throws: number, unique: boolean}} Flip */

/** @typedef {{throws: number}} Result of one level, with more that the page only hands back */

/** A request that arrived, and was turned down. */
export class Refusal extends Error {
  /** The line of the fault, if it is one in text. */
  line = 0;
}

/**
 * @template T
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal] every search has one, and nothing else does
 * @returns {Promise<T>}
 */
async function ask(name, request, signal) {
  const body = JSON.stringify({ ...request, limit: setup.limit });
  const { value, error, line = 0 } = JSON.parse(await (isOneFile ? wasm : http).carry(name, body, signal !== undefined, signal));
  signal?.throwIfAborted();
  if (error) throw Object.assign(new Refusal(error), { line });
  return value;
}

/** @type {(text: string) => Promise<{levels: Titled[], unread: number, skipped: string}>} */
export const read = (text) => ask("read", { text });

/** @param {Titled[]} levels */
export const bare = (levels) => levels.map(({ title, board }) => ({ title, board }));

/** @type {(levels: Titled[], format: string) => Promise<string>} */
export const write = (levels, format) => ask("write", { levels: bare(levels), format });

/** @type {(board: string, route: string) => Promise<Played>} */
export const replay = (board, route) => ask("replay", { board, route });

/** A search of this length is waited for, where a longer one costs a worker to give up. */
const momentMilliseconds = 250;

/**
 * Tries for a moment first, so that a board that is being painted starts no long search.
 * @type {(board: string, route: string, signal: AbortSignal) => Promise<Answer>}
 */
export async function solve(board, route, signal) {
  const began = performance.now();
  /** @type {Answer} */
  const quick = await ask("solve", { board, route, milliseconds: momentMilliseconds }, signal);
  return performance.now() - began < momentMilliseconds ? quick : ask("solve", { board, route }, signal);
}

/**
 * Returns what flipping some cells would do, from one on in reading order. Unless it is
 * patient, a cell that takes more than a moment is unknown.
 * @type {(drawing: Drawing, cell: number, patient: boolean, signal: AbortSignal) => Promise<Flip[]>}
 */
export function whatIf({ board, kept }, cell, patient, signal) {
  return ask("whatif", { board, kept, cell, milliseconds: patient ? 0 : momentMilliseconds }, signal);
}

/** @type {(drawing: Drawing, throws: number, signal: AbortSignal) => Promise<string>} */
export const mend = ({ board, kept }, throws, signal) => ask("mend", { board, kept, throws }, signal);

/** @typedef {{board: string, kept: Point[]}} Drawing a board, and its cells that are not to be flipped */

/**
 * Solves the levels some at a time, so that each has a whole search's time.
 * @type {(levels: Titled[], signal: AbortSignal) => Promise<Result[]>}
 */
export async function answerAll(levels, signal) {
  const mostAtOnce = 200;
  /** @type {Result[]} */
  const results = [];
  while (results.length < levels.length) {
    results.push(...await ask("answers", { levels: bare(levels.slice(results.length, results.length + mostAtOnce)) }, signal));
  }
  return results;
}

/** @type {(levels: Titled[], results: Result[], signal: AbortSignal) => Promise<string[]>} */
export const check = (levels, results, signal) => ask("check", { levels: bare(levels), results }, signal);

/** @type {(levels: Titled[], results: Result[], title: string, signal: AbortSignal) => Promise<string>} */
export const worksheet = (levels, results, title, signal) => ask("worksheet", { levels: bare(levels), results, text: title }, signal);

/** @type {(level: Titled, withRoute: boolean, signal: AbortSignal) => Promise<string>} */
export const draw = ({ title, board }, withRoute, signal) => ask("draw", { board, text: title, withRoute }, signal);

/** @typedef {{width: number, height: number, throws: number, symmetry: string}} Wish for a new level */

/** @type {(wish: Wish, signal: AbortSignal) => Promise<string>} */
export const generate = (wish, signal) => ask("generate", wish, signal);

/**
 * Returns the most throws for which a puzzle of a size is quick to make.
 * @type {(width: number, height: number, symmetry: string) => Promise<number>}
 */
export const reach = (width, height, symmetry) => ask("reach", { width, height, symmetry });
