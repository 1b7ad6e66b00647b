// The one rule for help. Until a player has won a level in the fewest throws, nothing that is derived from its
// solution is shown or saved unless they ask for it, apart from the best count. Asking marks the next win as
// helped, and so do throws that the player did not make. Whatever could give a solution away comes here first.

import * as answers from "./answers.js";
import { existingLevel, level as levelWithId } from "./library.js";
import { keep, keepForEach, progress } from "./progress.js";
import { level, state } from "./state.js";
import { act } from "./storage.js";

/** @typedef {import("./library.js").Level} Level */

/** Whether the present level's route, and all that follows from it, may be shown or saved. */
export function isOpen() {
  const { fewest, isRevealed } = progress(level());
  return isRevealed || (fewest > 0 && fewest === answers.bestOfLevel());
}

/** Whether the editor may give its figures. A designer needs those of their own levels at every stroke. */
export const mayRate = () => isOpen() || (state.mode === "edit" && !level().pack.builtIn);

/** Asks for a hint, or to watch the solution. Show it only once this is done. */
export function askOnce() {
  const { id } = level();
  return act(() => keep(existingLevel(id), { helping: true }));
}

/**
 * Opens a level that was asked about until its next win, within an action.
 * @param {string} id
 */
export const open = (id) => keep(existingLevel(id), { helping: true, isRevealed: true });

/** Asks for the present level to be open. */
export async function askToOpen() {
  const { id } = level();
  if (!isOpen()) await act(() => open(id));
}

/**
 * Asks for the answers to a whole pack.
 * @param {Level[]} levels
 */
export function askForAll(levels) {
  return act(() => keepForEach(levels.flatMap(({ id }) => levelWithId(id) ?? []), { helping: true }));
}

/**
 * Keeps a level open that was open before its board was edited, within an action.
 * @param {string} id
 */
export const stayOpen = (id) => keep(existingLevel(id), { isRevealed: true });

/**
 * Marks a game, within an action, whose route has just come from a link, unless the player had made those throws.
 * @type {(l: Level, own: string) => void}
 */
export function noteThrowsFromElsewhere(l, own) {
  if (!own.startsWith(progress(l).route)) keep(l, { helping: true });
}
