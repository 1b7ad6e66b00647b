// The panel in edit mode.

import { forgetAnnounced } from "./announce.js";
import * as answers from "./answers.js";
import { cellAt, clamped, flippedAcross, flippedDown, placeOf, placeText, sizeOf, turned } from "./board.js";
import { button, count, find, input, say } from "./dom.js";
import * as editor from "./editor.js";
import * as help from "./help.js";
import * as kept from "./kept.js";
import * as rink from "./rink.js";
import * as speech from "./speech.js";
import { board, level, state, update } from "./state.js";
import { stepsOf } from "./steps.js";
import * as whatIf from "./whatif.js";

/** @type {Record<string, string>} */
const cellNames = { ".": "ice", "#": "block", S: "start", G: "goal" };
const sides = /** @type {const} */ (["width", "height"]);

const tools = [...find("tools", HTMLElement).querySelectorAll("button")];
for (const tool of tools) tool.addEventListener("click", () => update({ tool: /** @type {typeof state.tool} */ (tool.dataset.tool) }));
button("edit-undo").addEventListener("click", editor.undo);
button("edit-redo").addEventListener("click", editor.redo);
button("clear").addEventListener("click", editor.clear);
const turnings = { "flip-across": flippedAcross, "flip-down": flippedDown, turn: turned };
for (const [id, change] of Object.entries(turnings)) {
  button(id).addEventListener("click", () => editor.edit(change));
}
for (const [id, view] of /** @type {const} */ ([["what-if", "whatIf"], ["rival", "rival"]])) {
  button(id).addEventListener("click", () => {
    update({ [view]: !(state[view] && help.isOpen()) });
    if (state[view]) editor.askToOpen();
  });
}
button("show-route").addEventListener("click", editor.askToOpen);

/** What each field was last set to. It is left alone, for typing, until the board's size changes. */
const shownSize = { width: 0, height: 0 };

/** Applies what is typed into the size fields, and reports what became of it. */
export function applyTypedSize() {
  const typed = sides.filter((side) => input(side).valueAsNumber !== shownSize[side]);
  let outcome = typed.length > 0 ? "applied" : "";
  for (const side of typed) {
    const fits = input(side).checkValidity() && editor.resize({ [side]: input(side).valueAsNumber });
    if (!fits) outcome = "refused";
    update({ problem: fits ? "" : "A side is a whole number from 1 to 64, and a board has at least two cells." });
    if (fits) shownSize[side] = input(side).valueAsNumber;
    else input(side).valueAsNumber = shownSize[side];
  }
  return outcome;
}

// Pressing a button ends the typing. A new size may move that button, so it waits until the click has landed.
let isPressed = false;
function release() {
  if (isPressed) applyTypedSize();
  isPressed = false;
}
addEventListener("mousedown", ({ target }) => {
  isPressed = state.mode === "edit" && target instanceof Element && target.closest("button") !== null;
}, true);
addEventListener("click", release, true);
addEventListener("mouseup", () => setTimeout(release), true); // if the pointer has left the button
for (const side of sides) input(side).addEventListener("change", () => isPressed || applyTypedSize());

/** @returns {[words: string, tone: import("./state.js").Tone]} */
function analysis() {
  const best = answers.best.value;
  if (answers.best.error) return ["No answer came.", "bad"];
  if (!best) return ["Solving…", "busy"];
  if (best.status === "unknown") return [`Undecided in the time allowed. Any route takes at least ${count(best.lowerBound, "throw")}.`, ""];
  if (best.status === "no_route") return [best.why.join(" ") + (whatIf.isShown() ? "" : " They have a dot."), "bad"];
  const figures = `${count(best.forks, "fork")}, ${count(best.repeats, "repeat")}, ${count(best.returns, "return")}`;
  const mended = state.mended?.after === board() ? [state.mended.words] : [];
  const verdict = `${best.puzzle ? "A puzzle" : "Not yet a puzzle"}: ${figures}.`;
  const hidden = "The route is hidden until you win in the fewest throws. " +
    "Showing it counts as help, and so do What if, Rival and Mend.";
  if (!help.mayRate()) return [hidden, ""];
  const lines = help.isOpen() ? [`Route: ${best.route}`, verdict, ...best.why] : [verdict, hidden];
  return [[...mended, ...lines].join("\n"), best.puzzle ? "good" : ""];
}

/** @type {(flip: import("./api.js").Flip) => string} its class in rink.css */
function kindOf({ status, throws, unique }) {
  const best = answers.best.value;
  if (status === best?.status && (status !== "solved" || (throws === best.route.length && unique === (best.rivals === "none")))) return "same";
  return status === "solved" ? (unique ? "unique" : "rivals") : "none";
}

/** Returns the marks on cells: kept, what flipping would do, what was mended, or where the stone may rest. */
function marks() {
  const { width } = sizeOf(board());
  const before = state.mended?.after === board() ? state.mended.before : board();
  const lineLength = width + 1;
  const mended = [...board()].flatMap((cell, i) => {
    const p = { X: i % lineLength, Y: Math.floor(i / lineLength) };
    return cell === before[i] ? [] : [{ ...p, text: "!", kind: "rivals" }];
  });
  const flips = whatIf.known().flatMap((flip, i) => {
    const text = { "": "", solved: `${flip.throws}${flip.unique ? "" : "*"}`, no_route: "–", unknown: "?" }[flip.status];
    const p = { X: i % width, Y: Math.floor(i / width) };
    return text && cellAt(before, p) === cellAt(board(), p) ? [{ ...p, text, kind: kindOf(flip) }] : [];
  });
  const reach = whatIf.isShown() ? [] : answers.best.value?.reach ?? [];
  const dots = reach.map((p) => ({ ...p, text: "", kind: "reach" }));
  const rings = kept.cells().map((p) => ({ ...p, text: "=", kind: "kept" }));
  return [...rings, ...flips, ...mended, ...dots];
}

/** @param {import("./api.js").Point} p */
function flipText(p) {
  if (kept.has(p)) return ", kept";
  const flip = whatIf.known()[p.Y * sizeOf(board()).width + p.X];
  if (flip?.status === "solved") return `. Flipped: ${count(flip.throws, "throw")}, by ${flip.unique ? "one route" : "several routes"}`;
  return flip?.status === "no_route" ? ". Flipped: no route" : "";
}

export function render() {
  const best = answers.best.value;
  const cursor = clamped(board(), state.cursor);
  const waiting = answers.best.error ? "?" : "…";
  const isOpen = help.isOpen();
  const hasRival = best?.rivals === "some";
  const route = whatIf.isShown() ? "" : best?.drawing; // which would only crowd the marks
  const chosen = hasRival && state.rival ? best.rivalDrawing : route;
  button("show-route").hidden = isOpen;
  rink.show({ board: board(), throws: [], cursor, drawing: isOpen ? chosen : "", marks: marks() });
  button("what-if").ariaPressed = String(whatIf.isShown());
  find("what-if-help", HTMLElement).hidden = !whatIf.isShown();
  button("rival").ariaPressed = String(hasRival && state.rival && isOpen);
  button("rival").disabled = !hasRival && help.mayRate();
  rink.element.dataset.tool = state.tool;
  for (const tool of tools) tool.ariaPressed = String(tool.dataset.tool === state.tool);
  for (const side of sides) {
    const cells = sizeOf(board())[side];
    if (shownSize[side] !== cells && !editor.isResizing()) input(side).valueAsNumber = shownSize[side] = cells;
  }
  const record = stepsOf(level().id);
  button("edit-undo").ariaDisabled = String(record.undo.length === 0);
  button("edit-redo").ariaDisabled = String(record.redo.length === 0);

  const isRated = best?.status === "solved" && help.mayRate();
  say("length", best ? { solved: best.route.length, no_route: "none", unknown: `≥ ${best.lowerBound}` }[best.status] : waiting);
  say("unique", isRated ? { none: "yes", some: "no", unknown: "?" }[best.rivals] : best ? "–" : waiting);
  say("difficulty", isRated ? best.difficulty.toFixed(1) : best ? "–" : waiting);
  say("analysis", ...analysis());
  forgetAnnounced();
  speech.showRows(board(), placeOf(board(), "S"));
  say("position", `${placeText(cursor)}: ${cellNames[cellAt(board(), cursor)]}${flipText(cursor)}`);
}
