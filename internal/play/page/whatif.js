// What flipping each cell would do. The answers come a few cells at a time, and only
// for a board that is not being painted.

import * as api from "./api.js";
import { sizeOf } from "./board.js";
import { isAbort, messageOf } from "./dom.js";
import { isOpen } from "./help.js";
import * as kept from "./kept.js";
import { changed, level, state, update, watch } from "./state.js";

let asked = "";
/** @type {api.Flip[]} in reading order */
let flips = [];
let controller = new AbortController();

export const isShown = () => state.mode === "edit" && state.whatIf && isOpen();

const drawing = () => ({ board: level().board, kept: kept.cells() });
const wanted = () => (isShown() && !state.stroke ? JSON.stringify(drawing()) : "");

/** The answers so far for the board that is shown. */
export const known = () => (asked && asked === wanted() ? flips : []);

/** @type {(subject: api.Drawing, signal: AbortSignal) => Promise<void>} */
async function fillIn(subject, signal) {
  const { width, height } = sizeOf(subject.board);
  while (flips.length < width * height) {
    const more = await api.whatIf(subject, flips.length, false, signal);
    flips = [...flips, ...more];
    changed();
  }
  for (const [cell, { status }] of flips.entries()) {
    if (status !== "unknown") continue;
    const [flip] = await api.whatIf(subject, cell, true, signal);
    flips = flips.map((old, i) => (i === cell ? flip : old));
    changed();
  }
}

watch(() => {
  if (asked === wanted()) return;
  controller.abort();
  [asked, flips, controller] = [wanted(), [], new AbortController()];
  if (!asked) return;
  fillIn(drawing(), controller.signal).catch((error) => {
    if (!isAbort(error)) update({ whatIf: false, problem: messageOf(error) });
  });
});
