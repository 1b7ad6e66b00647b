// The page's one state. With the library's records it is all there is to know: the
// screen, the address and the requests for answers follow from it, through watch.

import { hash } from "./board.js";
import { prefer, preference } from "./browserstore.js";
import { messageOf } from "./dom.js";
import * as library from "./library.js";
import { oldRecord } from "./migrate.js";
import { progress } from "./progress.js";
import * as storage from "./storage.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {"" | "good" | "bad" | "busy"} Tone */
/** @typedef {{kind: "throw" | "undo" | "restart" | "earlier" | "later" | "closeSolution" | "playOn"}} Deed */
/**
 * @typedef {object} State
 * @property {string} id of the level
 * @property {boolean} justOpened it is not yet known whether the level's game is won
 * @property {string} setAside a game that was won when the level opened, and is not shown, so that it can be played again
 * @property {"play" | "edit"} mode
 * @property {boolean} hint is wanted for the position that is shown
 * @property {{made: number, running: boolean} | null} playback of the solution, in place of the game
 * @property {string} remark on a throw that could not be made
 * @property {string} problem stays until it is dismissed, or the level changes
 * @property {"block" | "start" | "goal" | "keep" | "pan"} tool
 * @property {Point[]} kept the cells of this level that are not to be flipped
 * @property {Point} cursor
 * @property {{before: string, after: string, words: string} | null} mended the last mending
 * @property {boolean} whatIf the editor marks what flipping each cell would do
 * @property {Deed | null} deed what the player did last; each one is a new object
 * @property {boolean} rival the editor draws the rival route in place of the first
 * @property {string} stroke the board while a drag is painting it, and otherwise ""
 */

/** What belongs to one position, and is dropped when another is shown. */
export const passing = { hint: false, playback: null, remark: "", stroke: "" };

const lastKey = `last/${library.gameId}`;
const last = preference(lastKey) ?? lastOfVersionOne();

/** That version knew a game by its pictures, and a built-in level without its pack. */
function lastOfVersionOne() {
  const pictures = library.packs().filter((p) => p.builtIn).flatMap((p) => p.levels.map((l) => hash(l.board)));
  const record = oldRecord(`last/${hash([...new Set(pictures)].join())}`);
  return { mode: record?.mode, id: library.levels().find((l) => l.id.split("/").at(-1) === record?.id)?.id };
}

/** @type {Readonly<State>} */
export let state = {
  ...passing, problem: "", tool: "block", mended: null, whatIf: false, rival: false, cursor: { X: 0, Y: 0 },
  deed: null, kept: [],
  id: String(last?.id), justOpened: true, setAside: "", mode: last?.mode === "edit" ? "edit" : "play",
};

/** Where the browser knows of no last level, a returning player goes on with their first that is not won. */
const firstNotWon = () => library.firstLevel.pack.levels.find((l) => !progress(l).best) ?? library.firstLevel;

let shown = library.level(state.id) ?? firstNotWon();
state = { ...state, id: shown.id };

/** The present level. One that another page deletes stays on the screen, so that no click lands on another. */
export const level = () => (shown = library.level(state.id) ?? shown);

export const isDeleted = () => !library.level(state.id);

/** The route of the game that this tab shows. */
export function route() {
  const stored = progress(level()).route;
  return stored === state.setAside ? "" : stored;
}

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
  if ("id" in change || "mode" in change) prefer(lastKey, { id: state.id, mode: state.mode });
  changed();
}

/** @type {(id: string, mode?: State["mode"]) => void} */
export function show(id, mode = state.mode) {
  if (!library.level(id)) return;
  const kept = id === state.id ? state.kept : [];
  update({ ...passing, id, justOpened: true, setAside: "", mode, problem: "", kept });
}

/**
 * Returns the level before or after the present one in its pack, if there is one.
 * @type {(by: 1 | -1) => library.Level | undefined}
 */
export function neighbour(by) {
  const { pack, number } = level();
  const onward = by > 0 ? pack.levels.slice(number) : pack.levels.slice(0, number - 1).reverse();
  return onward.find(({ id }) => library.level(id));
}

storage.watch(changed);

/** @param {unknown} error that ended an action. The page says by itself why nothing can be saved. */
export function report(error) {
  if (!(error instanceof storage.NotSaved)) update({ problem: messageOf(error) });
}
