// Draws the board and moves things on it.

import { directions, placeOf, sizeOf } from "./board.js";
import { button, find } from "./dom.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {import("./api.js").Throw} Throw */

export const element = find("rink", SVGSVGElement);
const viewport = find("viewport", HTMLElement);
/** @param {string} id */
const part = (id) => find(id, SVGElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const border = 0.12; // cells, around the ice
const largestCell = 96; // pixels
const comfortableCell = 30; // pixels; boards with smaller cells can be zoomed

let size = { width: 1, height: 1 };
let zoom = 1;
let followed = { X: 0, Y: 0 };
/** @type {Map<number, SVGElement>} */
const blocks = new Map();

/** @param {Point} p */
const keyOf = (p) => p.Y * 64 + p.X;
/** @param {Point} p */
const moveTo = (p) => `translate(${p.X + 0.5}px, ${p.Y + 0.5}px)`;

/** @type {(element: Element, attributes: Record<string, string | number>) => void} */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** @type {(layer: string, x: number, y: number, side: number) => SVGElement} */
function addSquare(layer, x, y, side) {
  const square = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  set(square, { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 7 });
  return part(layer).appendChild(square);
}

function fit() {
  const [across, down] = [size.width + 2 * border, size.height + 2 * border];
  const whole = Math.min((viewport.offsetWidth - 1) / across, (viewport.offsetHeight - 1) / down, largestCell);
  set(element, { width: across * whole * zoom, height: down * whole * zoom });
  element.classList.toggle("tiny", whole * zoom < comfortableCell / 2); // the stone and the goal get halos
  find("zoom", HTMLElement).hidden = whole >= comfortableCell && zoom === 1;
  button("zoom-out").disabled = zoom === 1;
  button("zoom-in").disabled = whole * zoom >= 1.5 * comfortableCell;
  follow(followed);
}

/**
 * Scrolls a zoomed board so that a cell is in view.
 * @param {Point} p
 */
export function follow(p) {
  followed = p;
  const cell = element.clientWidth / (size.width + 2 * border);
  /** @type {(at: number, scrolled: number, room: number) => number} */
  const scroll = (at, scrolled, room) => (Math.abs(at - scrolled - room / 2) < room * 0.35 ? scrolled : at - room / 2);
  viewport.scrollTo(
    scroll((p.X + 0.5) * cell, viewport.scrollLeft, viewport.clientWidth),
    scroll((p.Y + 0.5) * cell, viewport.scrollTop, viewport.clientHeight),
  );
}

/** @type {(dx: number, dy: number) => void} */
export const pan = (dx, dy) => viewport.scrollBy(-dx, -dy);

new ResizeObserver(() => requestAnimationFrame(fit)).observe(viewport, { box: "border-box" });
for (const [id, factor] of Object.entries({ "zoom-in": 2, "zoom-out": 0.5 })) {
  button(id).addEventListener("click", () => {
    zoom *= factor;
    fit();
  });
}

/**
 * Shows a board after some throws, at once.
 * @param {string} board
 * @param {Throw[]} throws
 */
export function show(board, throws) {
  const { width, height } = sizeOf(board);
  if (width !== size.width || height !== size.height) {
    [size, zoom] = [{ width, height }, 1];
    set(element, { viewBox: `${-border} ${-border} ${width + 2 * border} ${height + 2 * border}` });
    set(part("ice"), size);
    const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`);
    const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`);
    set(part("lines"), { d: [...columns, ...rows].join("") });
    fit();
  }
  showBlocks(board, new Set(throws.flatMap((t) => (t.gap ? [keyOf(t.gap)] : []))));
  part("goal").style.transform = moveTo(placeOf(board, "G"));
  part("origin").style.transform = moveTo(placeOf(board, "S"));
  for (const animation of part("stone").getAnimations()) animation.finish();
  part("stone").style.transform = moveTo(throws.at(-1)?.to ?? placeOf(board, "S"));
  part("stone").classList.remove("lost");
  delete part("arrow").dataset.direction;
}

/**
 * Touches only the blocks that changed, which keeps painting quick at 64×64.
 * @param {string} board
 * @param {Set<number>} gaps
 */
function showBlocks(board, gaps) {
  const gone = new Set(blocks.keys());
  board.split("\n").forEach((row, Y) => {
    for (let X = row.indexOf("#"); X >= 0; X = row.indexOf("#", X + 1)) {
      const key = keyOf({ X, Y });
      const block = blocks.get(key) ?? addSquare("blocks", X + 0.5, Y + 0.5, 0.86);
      block.classList.toggle("gap", gaps.has(key));
      blocks.set(key, block);
      gone.delete(key);
    }
  });
  for (const key of gone) {
    blocks.get(key)?.remove();
    blocks.delete(key);
  }
}

/** @type {(element: Element, frames: Keyframe[], duration: number) => Promise<unknown>} */
const animate = (element, frames, duration) =>
  calm.matches ? Promise.resolve() : element.animate(frames, { duration, easing: "cubic-bezier(.3, .3, .6, 1)" }).finished;

/**
 * Slides the stone, and breaks the block that it hits.
 * @param {Throw} t
 */
export async function slide({ from, to, gap }) {
  const frames = [{ transform: moveTo(from) }, { transform: moveTo(to) }];
  part("stone").style.transform = moveTo(to);
  delete part("arrow").dataset.direction;
  await animate(part("stone"), frames, 70 + 85 * Math.sqrt(Math.hypot(to.X - from.X, to.Y - from.Y)));
  follow(to);
  if (gap) burst(gap);
}

/** @param {Point} p */
function burst(p) {
  for (let i = 0; i < 6; i++) {
    const shard = addSquare("shards", 0, 0, 0.3);
    /** @param {number} far */
    const flown = (far) => `${moveTo(p)} rotate(${i * 60 + 15}deg) translate(${far}px) rotate(${far * 200}deg) scale(${1.3 - far})`;
    void animate(shard, [{ transform: flown(0.2) }, { transform: flown(0.85), opacity: 0 }], 380).then(() => shard.remove());
  }
}

/**
 * Returns the place, half over the edge, where a stone that leaves the board is shown.
 * @type {(from: Point, direction: string) => Point}
 */
export function edge(from, direction) {
  const way = directions[direction];
  /** @type {(at: number, step: number, cells: number) => number} */
  const end = (at, step, cells) => (step === 0 ? at : step < 0 ? -0.5 : cells - 0.5);
  return { X: end(from.X, way.X, size.width), Y: end(from.Y, way.Y, size.height) };
}

/** @param {Point} at */
export function lose(at) {
  part("stone").style.transform = moveTo(at);
  part("stone").classList.add("lost");
}

/** @type {(at: Point, direction: string) => Promise<unknown>} */
export function bump(at, direction) {
  const nudged = { X: at.X + directions[direction].X * 0.12, Y: at.Y + directions[direction].Y * 0.12 };
  return animate(part("stone"), [at, nudged, at].map((p) => ({ transform: moveTo(p) })), 130);
}

/** @type {(at: Point, direction: string) => void} */
export function point(at, direction) {
  part("arrow").style.transform = `${moveTo(at)} rotate(${Math.atan2(directions[direction].Y, directions[direction].X)}rad)`;
  part("arrow").dataset.direction = direction;
}

/** @param {Point} p */
export function placeCursor(p) {
  part("cursor").style.transform = moveTo(p);
}

/**
 * Lays the server's drawing of a route over the board, or takes it away.
 * @param {string} svg
 */
export function overlay(svg) {
  const shapes = svg ? new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.children : [];
  part("drawing").replaceChildren(...shapes);
  part("drawing").classList.remove("stale");
}

export function fadeOverlay() {
  part("drawing").classList.add("stale");
}

/**
 * Returns where a pointer is, in cells with their fractions.
 * @param {PointerEvent} event
 * @returns {Point}
 */
export function pointerAt(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());
  return { X: x, Y: y };
}
