// The boards that a level had before, and after, for the editor's Undo and Redo.

import { isBoard } from "./board.js";
import * as storage from "./storage.js";

/** @typedef {{undo: string[], redo: string[]}} Steps */

// The steps of one level are cut to this, oldest first: about 100 steps at 64×64.
const mostSteps = 1000;
const mostCharacters = 400_000;

/** @type {(boards: unknown) => string[]} */
const readable = (boards) => (Array.isArray(boards) ? boards.filter(isBoard) : []);

/** @type {(record: any) => Steps} */
export const stepsIn = (record) => ({ undo: readable(record?.undo), redo: readable(record?.redo) });

/** @type {(id: string) => Steps} */
export const stepsOf = (id) => stepsIn(storage.get(`history/${id}`));

/** @type {(id: string, steps: Steps) => void} */
export function keepSteps(id, steps) {
  const undo = steps.undo.slice(-mostSteps);
  for (let size = undo.join("").length; size > mostCharacters; ) size -= undo.shift()?.length ?? size;
  const isEmpty = undo.length + steps.redo.length === 0;
  storage.put(`history/${id}`, isEmpty ? undefined : { undo, redo: steps.redo, time: Date.now() });
}

/**
 * Deletes a level's steps, and returns the function that puts them back.
 * @type {(id: string) => () => void}
 */
export function removeSteps(id) {
  const steps = stepsOf(id);
  keepSteps(id, { undo: [], redo: [] });
  return () => keepSteps(id, steps);
}
