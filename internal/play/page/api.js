// The requests that package api answers. The page itself knows no rule of the game.

import * as http from "./http.js";
import { isOneFile, setup } from "./setup.js";
import * as wasm from "./wasm.js";

/** @typedef {import("./setup.js").Titled} Titled */
/** @typedef {(name: string, body: string, searches: boolean, signal?: AbortSignal) => Promise<string>} Carrier */
/** @typedef {{X: number, Y: number}} Point */
/** @typedef {{from: Point, to: Point, gap: Point | null}} Throw */
/** @typedef {{route: string, throws: Throw[], state: "open" | "won" | "lost" | "spent", exit: Point | null, refused: string}} Played */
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
 */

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

/** @type {(levels: Titled[], format: string) => Promise<string>} */
export const write = (levels, format) => ask("write", { levels: levels.map(({ title, board }) => ({ title, board })), format });

/** @type {(board: string, route: string) => Promise<Played>} */
export const replay = (board, route) => ask("replay", { board, route });

/** @type {(board: string, route: string, signal: AbortSignal) => Promise<Answer>} */
export const solve = (board, route, signal) => ask("solve", { board, route }, signal);

/** @type {(level: Titled, signal: AbortSignal) => Promise<string>} */
export const draw = ({ title, board }, signal) => ask("draw", { board, text: title }, signal);

/** @type {(width: number, height: number, throws: number, signal: AbortSignal) => Promise<string>} */
export const generate = (width, height, throws, signal) => ask("generate", { width, height, throws }, signal);

/**
 * Returns the most throws for which a puzzle of a size is quick to make.
 * @type {(width: number, height: number) => Promise<number>}
 */
export const reach = (width, height) => ask("reach", { width, height });
