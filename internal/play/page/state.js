// The page's one state. With the library's records it is all there is to know: the
// screen, the address and the requests for answers follow from it, through watch.

import * as library from "./library.js";
import { oldRecord } from "./migrate.js";
import * as storage from "./storage.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {"" | "good" | "bad" | "busy"} Tone */
/**
 * @typedef {object} State
 * @property {string} id of the level
 * @property {boolean} justOpened nothing has been played since, so a game that is won starts afresh
 * @property {"play" | "edit"} mode
 * @property {boolean} hint is wanted for the position that is shown
 * @property {{made: number, running: boolean} | null} playback of the solution, in place of the game
 * @property {string} remark on a throw that could not be made
 * @property {string} problem stays until it is dismissed, or the level changes
 * @property {"block" | "start" | "goal" | "pan"} tool
 * @property {Point} cursor
 * @property {{before: string, after: string, words: string} | null} mended the last mending
 * @property {boolean} whatIf the editor marks what flipping each cell would do
 * @property {boolean} rival the editor draws the rival route in place of the first
 * @property {string} stroke the board while a drag is painting it, and otherwise ""
 */

/** What belongs to one position, and is dropped when another is shown. */
export const passing = { hint: false, playback: null, remark: "", stroke: "" };

const lastKey = `last/${library.gameId}`;
const last = storage.get(lastKey) ?? lastOfVersionOne();

/** That version knew a game by its pictures, and a built-in level without its pack. */
function lastOfVersionOne() {
  const pictures = library.packs().filter((p) => p.builtIn).flatMap((p) => p.levels.map((l) => library.hash(l.board)));
  const record = oldRecord(`last/${library.hash([...new Set(pictures)].join())}`);
  return { mode: record?.mode, id: library.levels().find((l) => l.id.split("/").at(-1) === record?.id)?.id };
}

/** @type {Readonly<State>} */
export let state = {
  ...passing, problem: "", tool: "block", mended: null, whatIf: false, rival: false, cursor: { X: 0, Y: 0 },
  id: String(last?.id), justOpened: true, mode: last?.mode === "edit" ? "edit" : "play",
};

/** The present level. One that was deleted gives way to the first. */
export const level = () => library.level(state.id) ?? library.firstLevel;

/** The board to draw. */
export const board = () => state.stroke || level().board;

/** @type {(() => void)[]} */
const watchers = [];
let due = false;

/** @param {() => void} watcher is called after any change, once that is whole */
export const watch = (watcher) => watchers.push(watcher);

export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const watcher of watchers) watcher();
  });
}

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  if ("id" in change || "mode" in change) storage.put(lastKey, { id: state.id, mode: state.mode });
  changed();
}

storage.watch(changed);

/** @type {(id: string, mode?: State["mode"]) => void} */
export const show = (id, mode = state.mode) => update({ ...passing, id, justOpened: true, mode, problem: "" });

/**
 * Returns the level before or after the present one in its pack, if there is one.
 * @type {(by: 1 | -1) => library.Level | undefined}
 */
export const neighbour = (by) => level().pack.levels[level().number - 1 + by];
