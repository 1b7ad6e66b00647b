// The keyboard.

import { arrowKeys } from "./board.js";
import * as editor from "./editor.js";
import { applyTypedSize } from "./editorview.js";
import * as game from "./game.js";
import { goOnward } from "./gameview.js";
import * as rink from "./rink.js";
import { readRow } from "./speech.js";
import { state } from "./state.js";
import * as view from "./view.js";

/** @typedef {(() => void) | undefined} Action */

/** @type {Record<string, string | undefined>} in play only, since in the editor S places the start */
const letterKeys = { w: "U", a: "L", s: "D", d: "R" };

/** @type {(key: string, event: KeyboardEvent) => Action} */
function inPlay(key, event) {
  const way = arrowKeys[key] ?? letterKeys[key];
  // A key that is held counts once, but for those that only step back or on.
  if (event.repeat && !"zy,.".includes(key)) return way ? () => {} : undefined;
  if (way) return () => game.throwThe(way);
  if (key === "y" || (key === "z" && event.shiftKey)) return game.redo;
  if (key === "z") return () => game.undo(event.repeat);
  /** @type {Record<string, Action>} */
  const always = { r: game.restart, h: game.hint, p: game.toggleSolution, n: goOnward };
  /** @type {Record<string, Action>} */
  const watching = { escape: game.closeSolution, ",": () => game.step(-1), ".": () => game.step(1), " ": game.pauseOrResume, enter: game.playOn };
  return always[key] ?? (state.playback ? watching[key] : undefined);
}

/** @type {(key: string, event: KeyboardEvent) => Action} */
function inEditor(key, event) {
  if (key === "z" || key === "y") {
    return () => {
      if (applyTypedSize() === "refused") return; // dropping what was typed is the step that is undone
      (key === "y" || event.shiftKey ? editor.redo : editor.undo)();
    };
  }
  if (event.target instanceof HTMLInputElement) return undefined;
  const way = arrowKeys[key];
  if (!way && !["s", "g", " ", "enter"].includes(key)) return undefined;
  return () => {
    rink.focus();
    if (way) editor.moveCursor(way);
    else if (!event.repeat) editor.paintAtCursor(/^[sg]$/.test(key) ? key.toUpperCase() : undefined);
    view.follow(editor.cursor(), true);
  };
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTheBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y");
  const pressesAButton = (key === " " || key === "enter") && event.target instanceof Element && event.target.closest("button, summary");
  if (isTheBrowsers || pressesAButton || document.querySelector("dialog[open]")) return;
  const readsARow = key === "b" && !(event.target instanceof HTMLInputElement);
  const action = readsARow ? () => readRow(event.shiftKey ? -1 : 1) : (state.mode === "play" ? inPlay : inEditor)(key, event);
  if (!action) return;
  event.preventDefault();
  action();
});
