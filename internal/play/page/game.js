// What the player can do: throws, undo, hints, and watching the solution.

import * as answers from "./answers.js";
import * as api from "./api.js";
import { directions, placeOf } from "./board.js";
import { messageOf } from "./dom.js";
import { bringBack, canBringBack, keep, progress, replace, win } from "./progress.js";
import * as rink from "./rink.js";
import { level, passing, route as routeShown, state, update, watch } from "./state.js";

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
 * Plays the route that choose makes of the one on the screen, in the order asked
 * however fast the keys come.
 * @param {(game: api.Played) => string | undefined} choose
 * @param {boolean} [startsAnew] so the game until now is kept for Undo, as it is when the solution shows
 */
function play(choose, startsAnew = false) {
  const { id, board } = level();
  // The user may go to another level or mode while an answer is awaited.
  const isStillThere = () => level().id === id && level().board === board && state.mode === "play";
  answers.retry();
  queue = queue.then(async () => {
    // The game before the throw is replayed here if its answer has not come yet.
    const before = shown() ?? (await api.replay(board, routeShown()));
    const route = isStillThere() ? choose(before) : undefined;
    if (route === undefined) return;
    const game = await api.replay(board, route);
    if (!isStillThere()) return;
    const way = route.slice(-1);
    const replaces = startsAnew || state.playback !== null;
    if (isSetAside()) replace(level(), "");
    update({ ...passing, justOpened: false, setAside: "", problem: "", remark: game.refused && `You cannot throw ${directions[way].name}: ${game.refused}.` });
    if (replaces) replace(level(), game.route);
    else keep(level(), { route: game.route });
    if (game.state === "won") win(level(), game.route.length);
    else if (before.state === "won" && !replaces) undoWin();
    answers.played.settle([board, game.route], game);
    if (game.refused) rink.bump(stone(), way);
  }).catch((error) => update({ problem: messageOf(error) }));
}

const isSetAside = () => routeShown() !== progress(level()).route;

/** When a win that came with help is undone, the next win counts as helped too. */
const undoWin = () => keep(level(), { helping: progress(level()).helping || progress(level()).wasHelped });

/** Does something after the throws that are on their way. @param {() => void} action */
function next(action) {
  const { id } = level();
  answers.retry();
  queue = queue.then(() => (level().id === id && state.mode === "play" ? action() : undefined));
}

function pause() {
  if (state.playback) update({ playback: { ...state.playback, running: false } });
}

/** @param {() => string | undefined} aim returns the direction, once it is this throw's turn */
function throwWhere(aim) {
  pause();
  play((game) => {
    const way = aim();
    return way && game.state === "open" ? game.route + way : undefined;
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

export function undo() {
  if (state.playback) return step(-1);
  play((game) => {
    if (!isSetAside() && !canBringBack(level())) return game.route.slice(0, -1);
    if (game.state === "won") undoWin();
    if (!isSetAside()) bringBack(level());
    update({ ...passing, justOpened: false, setAside: "" });
    return undefined;
  });
}

// A level that was won opens ready to be played again. Nothing is stored until it is, since another tab may be showing that win.
watch(() => {
  const game = answers.played.value;
  if (state.justOpened && game) update({ justOpened: false, setAside: game.state === "won" ? game.route : state.setAside });
});

export const restart = () => play(() => "", true);

export function hint() {
  pause();
  next(() => help({ hint: true, remark: "" }));
}

/** @param {Partial<typeof state>} change that shows a hint or the solution */
function help(change) {
  const game = answers.played.value;
  const hasNoHint = game !== undefined && (game.state !== "open" || (game.stuck && game.route !== ""));
  if (change.playback || !hasNoHint) keep(level(), { helping: true });
  update(change);
}

export function toggleSolution() {
  rink.focus(); // so that Space and Enter act on the solution, and not on the last button pressed
  next(() => (state.playback ? closeSolution() : help({ ...passing, playback: { made: 0, running: true } })));
}

export const closeSolution = () => update(passing);

/** Makes the solution, as far as it is shown, the player's game. */
export function playOn() {
  pause();
  if (state.playback && shown()?.state === "open") play((game) => game.route);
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
