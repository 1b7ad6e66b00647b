// The panel in edit mode.

import * as answers from "./answers.js";
import { cellAt, clamped, placeText, sizeOf } from "./board.js";
import { button, count, find, input, say } from "./dom.js";
import * as editor from "./editor.js";
import * as library from "./library.js";
import * as rink from "./rink.js";
import { setup } from "./setup.js";
import { board, level, state, update } from "./state.js";

/** @type {Record<string, string>} */
const cellNames = { ".": "ice", "#": "block", S: "start", G: "goal" };
const sides = /** @type {const} */ (["width", "height"]);

const tools = [...find("tools", HTMLElement).querySelectorAll("button")];
for (const tool of tools) tool.addEventListener("click", () => update({ tool: /** @type {typeof state.tool} */ (tool.dataset.tool) }));
button("edit-undo").addEventListener("click", editor.undo);
button("edit-redo").addEventListener("click", editor.redo);
button("clear").addEventListener("click", editor.clear);

/** What each field was last set to. It is left alone, for typing, until the board's size changes. */
const shownSize = { width: 0, height: 0 };

/** Applies what is typed into the size fields, and reports whether anything was. */
export function applyTypedSize() {
  const typed = sides.filter((side) => input(side).valueAsNumber !== shownSize[side]);
  for (const side of typed) {
    const fits = input(side).checkValidity() && editor.resize({ [side]: input(side).valueAsNumber });
    update({ problem: fits ? "" : "A side is a whole number from 1 to 64, and a board has at least two cells." });
    input(side).valueAsNumber = shownSize[side] = sizeOf(level().board)[side];
  }
  return typed.length > 0;
}

for (const side of sides) input(side).addEventListener("change", applyTypedSize);

/** @returns {[words: string, tone: import("./state.js").Tone]} */
function analysis() {
  const best = answers.best.value;
  if (answers.best.error) return ["No answer came.", "bad"];
  if (!best) return ["Solving…", "busy"];
  if (best.status === "unknown") return [`Undecided in the time allowed. Any route takes at least ${count(best.lowerBound, "throw")}.`, ""];
  if (best.status === "no_route") return [`This board has no route${setup.limit ? ` within ${count(setup.limit, "throw")}` : ""}.`, "bad"];
  const figures = `${count(best.forks, "fork")}, ${count(best.repeats, "repeat")}, ${count(best.returns, "return")}`;
  return [`Route: ${best.route}\n${best.puzzle ? "A puzzle" : "Not yet a puzzle"}: ${figures}.`, best.puzzle ? "good" : ""];
}

export function render() {
  const best = answers.best.value;
  const cursor = clamped(board(), state.cursor);
  const waiting = answers.best.error ? "?" : "…";
  rink.show({ board: board(), throws: [], cursor, drawing: best?.drawing });
  rink.element.dataset.tool = state.tool;
  for (const tool of tools) tool.ariaPressed = String(tool.dataset.tool === state.tool);
  for (const side of sides) {
    const cells = sizeOf(board())[side];
    if (shownSize[side] !== cells) input(side).valueAsNumber = shownSize[side] = cells;
  }
  const record = library.boardRecord(level().id);
  button("edit-undo").ariaDisabled = String(record.undo.length === 0);
  button("edit-redo").ariaDisabled = String(record.redo.length === 0);

  const solved = best?.status === "solved";
  say("length", best ? { solved: best.route.length, no_route: "none", unknown: `≥ ${best.lowerBound}` }[best.status] : waiting);
  say("unique", solved ? { none: "yes", some: "no", unknown: "?" }[best.rivals] : best ? "–" : waiting);
  say("difficulty", solved ? best.difficulty.toFixed(1) : best ? "–" : waiting);
  say("analysis", ...analysis());
  say("position", `${placeText(cursor)}: ${cellNames[cellAt(board(), cursor)]}`);
}
