// What the player can do: throws, undo, hints, and watching the solution.

import * as answers from "./answers.js";
import * as api from "./api.js";
import { directions, placeOf } from "./board.js";
import * as help from "./help.js";
import { existingLevel } from "./library.js";
import * as games from "./progress.js";
import { progress } from "./progress.js";
import * as rink from "./rink.js";
import { level, passing, report, route as routeShown, state, update, watch } from "./state.js";
import { act } from "./storage.js";

/** @typedef {import("./api.js").Point} Point */

/**
 * Returns the game on the screen, once it is known: the player's, or the solution so far.
 * @returns {api.Played | undefined}
 */
export function shown() {
  const best = answers.best.value;
  if (!state.playback || best?.status !== "solved") return answers.played.value;
  const { made } = state.playback;
  return { route: best.route.slice(0, made), throws: best.throws.slice(0, made), state: made === best.route.length ? "won" : "open", exit: null, stuck: false, drawing: "", refused: "" };
}

/** Where the stone is, or will be when it has stopped sliding. */
export const stone = () => shown()?.throws.at(-1)?.to ?? placeOf(level().board, "S");

/** @type {Promise<void>} */
let queue = Promise.resolve();

/**
 * Does something after the moves that are on their way, however fast the keys come.
 * @param {(isStillThere: () => boolean) => unknown} action
 */
function next(action) {
  const { id } = level();
  // The user may go to another level or mode while an answer is awaited.
  const isStillThere = () => level().id === id && state.mode === "play";
  answers.retry();
  queue = queue.then(async () => {
    if (isStillThere()) await action(isStillThere);
  }).catch(report);
}

/**
 * @typedef {object} Move
 * @property {string} route that it leads to
 * @property {import("./state.js").Deed["kind"]} kind
 * @property {(l: import("./library.js").Level, after: api.Played) => void} record keeps it, within an action
 */

/**
 * Makes the move that choose picks for the game on the screen. If another
 * page has changed that game by the time it is saved, choose picks again.
 * @param {(game: api.Played) => Move | undefined} choose
 */
function play(choose) {
  next(async (isStillThere) => {
    for (let isMade = false; !isMade && isStillThere(); ) {
      const { id, board } = level();
      const stored = progress(level()).route;
      // The game before the move is replayed here if its answer has not come yet.
      const before = shown() ?? (await api.replay(board, routeShown()));
      const move = isStillThere() ? choose(before) : undefined;
      if (!move) return;
      const after = await api.replay(board, move.route);
      if (!isStillThere()) return;
      isMade = await act(() => {
        const l = existingLevel(id);
        if (l.board !== board || progress(l).route !== stored) return false;
        move.record(l, after);
        return true;
      }, (isSaved) => isSaved && isStillThere() && showMove(board, move, after));
    }
  });
}

/** @type {(board: string, move: Move, after: api.Played) => void} */
function showMove(board, move, after) {
  const way = move.route.slice(-1);
  const refusal = after.refused && `You cannot throw ${directions[way].name}: ${after.refused}.`;
  // A screen reader hears only what changes, so a refusal that is repeated gets a space.
  const remark = refusal && refusal === state.remark ? `${refusal}\u00a0` : refusal;
  const deed = refusal ? state.deed : { kind: move.kind };
  update({ ...passing, justOpened: false, setAside: "", problem: "", remark, deed });
  answers.played.settle([board, after.route], after);
  if (after.refused) rink.bump(stone(), way);
}

const isSetAside = () => routeShown() !== progress(level()).route;

/**
 * Returns the move to a route. If that starts anew, the game until now is kept for Undo.
 * @type {(route: string, startsAnew?: boolean) => Move}
 */
function moveTo(route, startsAnew = state.playback !== null) {
  const leavesAWin = isSetAside();
  return {
    route,
    kind: route ? "throw" : "restart",
    record(l, after) {
      if (leavesAWin) games.replace(l, "");
      if (startsAnew) games.replace(l, after.route);
      else if (!after.refused) games.goOn(l, after.route);
      if (after.state === "won") games.win(l, after.route.length);
    },
  };
}

function pause() {
  if (state.playback) update({ playback: { ...state.playback, running: false } });
}

/** @param {() => string | undefined} aim returns the direction, once it is this throw's turn */
function throwWhere(aim) {
  pause();
  play((game) => {
    const way = aim();
    return way && game.state === "open" ? moveTo(game.route + way) : undefined;
  });
}

/** @param {string} way */
export const throwThe = (way) => throwWhere(() => way);

/** @type {(dx: number, dy: number) => string} */
export const wayOf = (dx, dy) => (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U");

/** @param {Point} at in cells, with their fractions */
export function throwToward(at) {
  throwWhere(() => {
    const [dx, dy] = [at.X - stone().X - 0.5, at.Y - stone().Y - 0.5];
    return Math.max(Math.abs(dx), Math.abs(dy)) < 0.5 ? undefined : wayOf(dx, dy);
  });
}

/** @param {boolean} [isHeld] a key that is held stops at the start of the present game */
export function undo(isHeld = false) {
  if (state.playback) return step(-1);
  play((game) => {
    const isEarlierGame = isSetAside() || games.canBringBack(level());
    if (isEarlierGame ? isHeld : !game.route) return undefined;
    if (isSetAside()) return { route: progress(level()).route, kind: "earlier", record() {} };
    return { route: games.routeAfterUndo(level()), kind: isEarlierGame ? "earlier" : "undo", record: games.undo };
  });
}

export function redo() {
  if (state.playback) return step(1);
  play((game) => {
    const route = isSetAside() ? undefined : games.routeAfterRedo(level());
    if (route === undefined) return undefined;
    const isThrow = route !== "" && route.slice(0, -1) === game.route;
    return {
      route,
      kind: isThrow ? "throw" : "later",
      record(l, after) {
        games.redo(l);
        if (isThrow && after.state === "won") games.win(l, route.length);
      },
    };
  });
}

// A level that was won opens ready to be played again. Nothing is stored until it is, since another tab may be showing that win.
watch(() => {
  const game = answers.played.value;
  if (state.justOpened && game) update({ justOpened: false, setAside: game.state === "won" ? game.route : state.setAside });
});

export const restart = () => play(() => moveTo("", true));

export function hint() {
  pause();
  next(() => giveHelp({ hint: true, remark: "" }));
}

/** @param {Partial<typeof state>} change that shows a hint or the solution */
async function giveHelp(change) {
  const { id } = level();
  const game = answers.played.value;
  const hasNoHint = game !== undefined && (game.state !== "open" || (game.stuck && game.route !== ""));
  if (change.playback || !hasNoHint) await help.askOnce();
  if (level().id === id && state.mode === "play") update(change);
}

export function toggleSolution() {
  rink.focus(); // so that Space and Enter act on the solution, and not on the last button pressed
  next(() => (state.playback ? closeSolution() : giveHelp({ ...passing, playback: { made: 0, running: true } })));
}

export const closeSolution = () => update({ ...passing, deed: { kind: "closeSolution" } });

/** Makes the solution, as far as it is shown, the player's game. */
export function playOn() {
  pause();
  if (state.playback && shown()?.state === "open") play((game) => ({ ...moveTo(game.route), kind: "playOn" }));
}

const solutionLength = () => answers.best.value?.route.length ?? 0;

/** @type {(by: number, running?: boolean) => void} */
export function step(by, running = false) {
  if (!state.playback) return;
  const made = Math.max(0, Math.min(state.playback.made + by, solutionLength()));
  update({ hint: false, playback: { made, running: running && made < solutionLength() } });
}

export function pauseOrResume() {
  if (state.playback) step(state.playback.made === solutionLength() ? -Infinity : 0, !state.playback.running);
}

let timer = 0;
/** @type {typeof state.playback} the step of the solution that the timer will go on from */
let timed = null;
watch(() => {
  const playback = state.playback?.running && solutionLength() > 0 ? state.playback : null;
  if (playback === timed) return;
  timed = playback;
  clearTimeout(timer);
  if (playback) timer = setTimeout(() => step(1, true), solutionLength() > 30 ? 400 : 700);
});
