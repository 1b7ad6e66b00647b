// The mouse and fingers on the board.
//
//                 tap or click      drag                             two fingers
//   play          throws toward     throws; if zoomed, pans          zoom and pan
//   edit          paints            paints; a finger, if zoomed, pans

import * as editor from "./editor.js";
import { applyTypedSize } from "./editorview.js";
import * as game from "./game.js";
import * as rink from "./rink.js";
import { state } from "./state.js";
import * as view from "./view.js";

const tapPixels = 10; // a pointer that moves further is dragged

/** @type {Map<number, PointerEvent>} where each pressed pointer was last */
const pointers = new Map();
/** @type {{kind: "throw" | "paint" | "pan" | "pinch", from: PointerEvent, moved: boolean} | undefined} */
let gesture;

/** @type {(a: view.Place, b: view.Place) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {view.Place} place */
function paintOnce(place) {
  const cell = view.cellAt(place); // before a typed size moves the cells
  applyTypedSize();
  if (cell) editor.beginStroke(cell);
  editor.endStroke();
}

/** @param {PointerEvent} event */
function kindOf(event) {
  if (event.button === 1 || (state.mode === "edit" && state.tool === "pan")) return "pan";
  if (view.isZoomed() && (state.mode === "play" || event.pointerType === "touch")) return "pan";
  return state.mode === "play" ? "throw" : "paint";
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button > 1 || (event.target === view.viewport && event.pointerType === "mouse")) return; // that may be its scroll bar
  if (event.isPrimary) pointers.clear();
  view.viewport.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  if (pointers.size > 1) {
    editor.cancelStroke();
    gesture = { kind: "pinch", from: event, moved: true };
    return;
  }
  gesture = { kind: kindOf(event), from: event, moved: false };
  if (gesture.kind === "paint") {
    const cell = view.cellAt(event);
    const resized = applyTypedSize();
    if (cell) editor.beginStroke(cell);
    if (resized) editor.endStroke(); // the cells are about to move under the pointer
  }
  rink.focus();
}

/** @param {PointerEvent} event */
function move(event) {
  const last = pointers.get(event.pointerId);
  if (!last || !gesture) return;
  gesture.moved ||= distance(event, gesture.from) > tapPixels;
  if (gesture.kind === "paint") editor.dragTo(view.cellAt(event));
  if (!gesture.moved) return;
  pointers.set(event.pointerId, event);
  const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
  if (other) {
    const middle = { clientX: (last.clientX + other.clientX) / 2, clientY: (last.clientY + other.clientY) / 2 };
    view.zoomBy(Math.max(1, distance(event, other)) / Math.max(1, distance(last, other)), middle);
  }
  if (gesture.kind === "pan" || gesture.kind === "pinch") {
    view.pan((event.clientX - last.clientX) / pointers.size, (event.clientY - last.clientY) / pointers.size);
  }
}

/** @param {PointerEvent} event */
function release(event) {
  if (!pointers.delete(event.pointerId) || pointers.size > 0 || !gesture) return;
  const { kind, from, moved } = gesture;
  gesture = undefined;
  if (kind === "paint") editor.endStroke();
  if (kind === "paint" || event.type === "pointercancel" || event.button > 0) return;
  if (kind === "throw" && distance(event, from) > tapPixels) game.throwThe(game.wayOf(event.clientX - from.clientX, event.clientY - from.clientY));
  else if (kind !== "throw" && moved) return;
  else if (state.mode === "play") game.throwToward(view.pointAt(event));
  else if (state.tool !== "pan") paintOnce(event);
}

view.viewport.addEventListener("pointerdown", press);
view.viewport.addEventListener("pointermove", move);
view.viewport.addEventListener("pointerup", release);
view.viewport.addEventListener("pointercancel", release);
view.viewport.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return; // which a pinch on a touchpad also sets
  event.preventDefault();
  view.zoomBy(Math.exp(-Math.max(-50, Math.min(event.deltaY, 50)) / 100), event);
}, { passive: false });
