// Tells a screen reader what has happened in the game: each event once, and no faster than speech.

import * as answers from "./answers.js";
import { directions, placeOf, placeText } from "./board.js";
import { count, say } from "./dom.js";
import * as game from "./game.js";
import { nameOf } from "./library.js";
import * as speech from "./speech.js";
import { changed, level, state } from "./state.js";

/** @typedef {import("./api.js").Played} Played */

/** How long a level's opening waits for its best count. After that it goes without. */
const waitMilliseconds = 2000;

/** The level that is open, and the route that was last announced: undefined before the opening. */
let told = { level: "", since: 0, route: /** @type {string | undefined} */ (undefined) };

/** @type {(played: Played) => string} */
function opening(played) {
  const best = answers.best.value;
  const aim = best?.status === "solved" ? ` Best possible: ${count(best.route.length, "throw")}.` : "";
  const sentence = `${nameOf(level())}, ${speech.sizeText(level().board)}.${aim}`;
  return played.route ? `${sentence} ${speech.lastThrow(played)}` : sentence;
}

/** The last deed of the player's that was announced. */
let deedTold = state.deed;

const deeds = {
  undo: "The last throw is taken back.",
  restart: "Restarted.",
  earlier: "Back in your earlier game.",
  later: "Now in your later game.",
  closeSolution: "The solution is closed. Back in your game.",
  playOn: "Playing on from here.",
};

/** @type {(played: Played, before: string) => string} what led from one route to another */
function newsOf(played, before) {
  const made = `${count(played.route.length, "throw")} made.`;
  const kind = state.deed === deedTold ? undefined : state.deed?.kind;
  if (kind && kind !== "throw") return `${deeds[kind]} ${made}`;
  if (played.route && (kind || played.route.slice(0, -1) === before)) return speech.lastThrow(played);
  // It was a step of the solution, or another tab's move.
  return played.route === before.slice(0, -1) ? `One throw back. ${made}` : `Now in another game. ${made}`;
}

/** @param {Played} played */
export function announce(played) {
  const board = speech.afterThrows(level().board, played);
  speech.showRows(board, game.stone());
  const key = level().id + level().board;
  if (told.level !== key) {
    told = { level: key, since: performance.now(), route: undefined };
    setTimeout(changed, waitMilliseconds + 10);
  }
  const solution = state.playback?.running && answers.best.value?.route;
  if (solution) {
    say("position", `The solution: ${[...solution].map((way) => directions[way].name).join(", ")}.`);
    return;
  }
  const isWaiting = !answers.best.value && !answers.best.error && performance.now() - told.since < waitMilliseconds;
  const isKnown = told.route === played.route && state.deed === deedTold;
  if (isKnown || (told.route === undefined && (isWaiting || state.justOpened))) return;
  const news = told.route === undefined ? opening(played) : newsOf(played, told.route);
  told.route = played.route;
  deedTold = state.deed;
  const place = `Stone at ${placeText(game.stone())}. Goal at ${placeText(placeOf(board, "G"))}.`;
  const around = played.state === "open" ? speech.surroundings(board, game.stone()) : "";
  say("position", played.state === "lost" ? news : `${news} ${place} ${around}`);
}

/** Has the level announced again when play goes on, as after the editor has used the same element. */
export function forgetAnnounced() {
  told.level = "";
}
