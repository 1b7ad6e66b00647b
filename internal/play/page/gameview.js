// The panel in play mode.

import { announce } from "./announce.js";
import * as answers from "./answers.js";
import { directions } from "./board.js";
import { button, count, find, say } from "./dom.js";
import * as game from "./game.js";
import { canBringBack, progress } from "./progress.js";
import * as rink from "./rink.js";
import { setup } from "./setup.js";
import { level, show, state } from "./state.js";

/** @typedef {import("./api.js").Played} Played */
/** @typedef {[words: string, tone: import("./state.js").Tone]} Status */

const actions = {
  undo: game.undo, redo: game.redo, restart: game.restart, hint: game.hint, solution: game.toggleSolution,
  "step-back": () => game.step(-1), pause: game.pauseOrResume, "step-on": () => game.step(1),
  "play-on": game.playOn, "close-solution": game.closeSolution,
};
for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", () => action());

/** After a win: the next level of the pack, or else its first that is not won. */
function onward() {
  const { pack, number } = level();
  return pack.levels[number] ?? pack.levels.find((l) => l !== level() && !progress(l).best);
}

export function goOnward() {
  const next = onward();
  if (next && !button("onward").hidden) show(next.id);
}

button("onward").addEventListener("click", (event) => {
  if (event.detail < 2) goOnward(); // the next level may be won too, and offer this button in the same place
  rink.focus();
});

/** @type {(played: Played) => Status} */
function victory({ route }) {
  const best = answers.best.value?.route.length;
  const verdict = best === route.length ? " That is the best possible!" : best ? ` It can be done in ${best}.` : "";
  const { pack, number } = level();
  const left = pack.levels.filter((l) => !progress(l).best).length;
  let news = "";
  if (pack.levels.length > 1) {
    if (left === 0) news = ` You have won all ${pack.levels.length} levels of ${pack.name}. Well done!`;
    else if (number === pack.levels.length) news = ` That was the last level of ${pack.name}; ${left} still to win.`;
  }
  return [`You won in ${count(route.length, "throw")}${progress(level()).wasHelped ? ", with help" : ""}.${verdict}${news}`, "good"];
}

/** @type {(playback: {made: number}) => Status} */
function solutionStatus({ made }) {
  const best = answers.best.value;
  if (!best) return ["Looking for the solution…", "busy"];
  if (best.status !== "solved") return [best.status === "unknown" ? "No solution was found in time." : "There is no solution to show.", "bad"];
  if (made === best.route.length) return [`That is the solution, in ${count(made, "throw")}.`, "good"];
  if (made === 0) return [`The solution takes ${count(best.route.length, "throw")}.`, ""];
  return [`Solution: throw ${made} of ${best.route.length} goes ${directions[best.route[made - 1]].name}.`, ""];
}

/** @type {(played: Played | undefined) => Status} */
function status(played) {
  const outlook = answers.outlook().value;
  if (answers.failure() && (state.hint || state.playback || !played)) return ["No answer came.", "bad"];
  if (state.playback) return solutionStatus(state.playback);
  if (!played) return ["Loading…", "busy"];
  if (state.remark) return [state.remark, ""];
  if (played.state === "won") return victory(played);
  if (played.state === "lost") return ["The stone left the board. Undo, or restart.", "bad"];
  if (played.state === "spent") return ["You have no throws left. Undo, or restart.", "bad"];
  if (played.stuck && played.route) return ["No throw is left that stays on the board. Undo, or restart.", "bad"];
  if (outlook?.status === "no_route" && (state.hint || !played.route)) {
    const within = setup.limit ? " within the limit" : "";
    return [played.route ? `The goal can no longer be reached${within}. Undo, or restart.` : `This board has no route${within}.`, "bad"];
  }
  const back = canBringBack(level()) ? " Undo brings back your earlier game." : "";
  if (!state.hint) return [(played.route ? "Your throw." : "Throw the stone into the goal, in as few throws as you can.") + back, ""];
  if (!outlook) return ["Thinking…", "busy"];
  if (outlook.status === "unknown") return [`No hint was found in time. Any route takes at least ${count(outlook.lowerBound, "throw")}.`, ""];
  return [`Throw ${directions[outlook.route[0]].name}. The goal is ${count(outlook.route.length, "throw")} away.`, ""];
}

let trail = ""; // of the solution; it stays until that of the next step has come

export function render() {
  const [played, best, { board }, { playback }] = [game.shown(), answers.best.value, level(), state];
  const hint = playback ? best?.route[playback.made] : played?.state === "open" ? answers.outlook().value?.route[0] : "";
  const watching = playback !== null && best?.status === "solved";
  trail = watching ? answers.watched.value?.drawing ?? trail : "";
  rink.show({
    board, throws: played?.throws ?? [], hint: state.hint ? hint : "",
    fall: played?.exit ? { at: played.exit, way: played.route.slice(-1) } : undefined,
    drawing: watching ? trail : played?.drawing ?? "",
    isWon: played?.state === "won",
  });
  say("throws", (played?.route.length ?? 0) + (setup.limit ? ` / ${setup.limit}` : ""));
  say("best", best ? { solved: best.route.length, no_route: "none", unknown: `≥ ${best.lowerBound}` }[best.status] : answers.best.error ? "?" : "…");
  say("yours", progress(level()).best || "–");
  say("yours-name", progress(level()).helped ? "Yours, helped" : "Your best");
  document.body.classList.toggle("watching", watching);
  find("status", HTMLElement).ariaLive = playback?.running ? "off" : "polite"; // its steps come faster than speech
  say("status", ...status(played));
  if (played) announce(played);

  button("redo").ariaDisabled = String(!playback && progress(level()).undone.length === 0);
  button("onward").hidden = playback !== null || played?.state !== "won" || !onward();
  button("solution").ariaPressed = String(playback !== null);
  find("playback", HTMLElement).hidden = !watching;
  say("pause", playback?.running ? "Pause" : "Play");
  button("play-on").disabled = played?.state !== "open";
}
