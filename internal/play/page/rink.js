// Draws the board. It is told only what to show, and animates what has changed.

import { directions, placeOf, sizeOf } from "./board.js";
import { find, keptInStep, set } from "./dom.js";
import * as view from "./view.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {import("./api.js").Throw} Throw */
/** @typedef {Point & {text: string, kind: string}} Mark on a cell; the kind is a class */
/**
 * @typedef {object} Scene
 * @property {string} board
 * @property {Throw[]} throws
 * @property {{at: Point, way: string}} [fall] the last cell of a stone that left, and its way
 * @property {string} [hint] a direction
 * @property {boolean} [isWon]
 * @property {Point} [cursor]
 * @property {Mark[]} [marks]
 * @property {string} [drawing] a route, as SVG; if undefined, the last one fades
 */

export const element = find("rink", SVGSVGElement);
/** @param {string} id */
const part = (id) => find(id, SVGElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const focus = () => element.focus({ preventScroll: true });

/** @type {Map<number, SVGElement>} */
const blocks = new Map();
/** @type {Scene} */
let before = { board: "\n", throws: [] };

/** @param {Point} p */
const keyOf = (p) => p.Y * 64 + p.X;
/** @param {Point} p */
const moveTo = (p) => `translate(${p.X + 0.5}px, ${p.Y + 0.5}px)`;

/** @type {(layer: string, x: number, y: number, side: number) => SVGElement} */
function addSquare(layer, x, y, side) {
  const square = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  set(square, { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 7 });
  return part(layer).appendChild(square);
}

/**
 * A stone that has left is shown half over the edge.
 * @type {(scene: Scene) => Point}
 */
function stoneOf({ board, throws, fall }) {
  if (fall) return { X: fall.at.X + directions[fall.way].X / 2, Y: fall.at.Y + directions[fall.way].Y / 2 };
  return throws.at(-1)?.to ?? placeOf(board, "S");
}

/** @param {Scene} scene */
export function show(scene) {
  const { board, throws, fall, hint, cursor, drawing } = scene;
  const [from, to] = [stoneOf(before), stoneOf(scene)];
  const moved = board !== before.board || moveTo(from) !== moveTo(to) || throws.length !== before.throws.length;
  if (JSON.stringify(sizeOf(board)) !== JSON.stringify(sizeOf(before.board))) showIce(sizeOf(board));
  if (moved || gapsOf(scene).join() !== gapsOf(before).join()) {
    showBlocks(board, new Set(gapsOf(scene)));
    part("goal").style.transform = moveTo(placeOf(board, "G"));
    part("ripple").style.translate = `${placeOf(board, "G").X + 0.5}px ${placeOf(board, "G").Y + 0.5}px`;
    part("origin").style.transform = moveTo(placeOf(board, "S"));
    part("stone").style.transform = moveTo(to);
    for (const animation of part("stone").getAnimations()) animation.finish();
    const thrown = throws.length + Number(Boolean(fall)) - before.throws.length - Number(Boolean(before.fall));
    if (board === before.board && thrown === 1) slide(from, to, fall ? null : throws[throws.length - 1].gap);
  }
  part("stone").classList.toggle("lost", fall !== undefined);
  element.classList.toggle("won", scene.isWon === true);
  element.classList.toggle("hinting", Boolean(hint));
  showHint(board, to, hint ?? "");
  part("drawing").classList.toggle("stale", drawing === undefined);
  if (drawing !== undefined && drawing !== before.drawing) showDrawing(drawing);
  showMarks(scene.marks ?? []);
  if (cursor) part("cursor").style.transform = moveTo(cursor);

  view.follow(cursor ?? to, !cursor && (moved || Boolean(hint && !before.hint)));
  before = scene;
}

/** @param {Scene} scene */
const gapsOf = ({ throws }) => throws.flatMap((t) => (t.gap ? [keyOf(t.gap)] : []));

/** @param {{width: number, height: number}} size */
function showIce({ width, height }) {
  set(part("ice"), { width, height });
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`);
  set(part("lines"), { d: [...columns, ...rows].join("") });
  showDrawing("");
  view.resize({ width, height });
}

/**
 * Touches only the blocks that changed, which keeps painting quick at 64×64.
 * @type {(board: string, gaps: Set<number>) => void}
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

/** @type {(marks: Mark[]) => void} */
const showMarks = keptInStep(part("marks"), (/** @type {Mark} */ mark) => JSON.stringify(mark), ({ X, Y, text, kind }) => {
  const [element, disc, label] = ["g", "circle", "text"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
  set(element, { class: kind, transform: `translate(${X + 0.5} ${Y + 0.5}) scale(.01)` });
  set(disc, { r: text ? 34 : 16 });
  label.textContent = text;
  element.append(disc, label);
  return { element, refresh() {} };
});

/**
 * On a large board the arrow is enlarged, so near an edge it is moved inward as far as it needs to be seen whole.
 * @type {(board: string, at: Point, way: string) => void}
 */
function showHint(board, at, way) {
  part("arrow").dataset.direction = way;
  if (!way) return;
  const halfWidth = 0.3; // of the arrow, whose length is 1
  const { X, Y } = directions[way];
  /** @type {(cell: number, step: number, cells: number) => string} */
  function inside(cell, step, cells) {
    const [before, after] = step === 0 ? [halfWidth, halfWidth] : [Math.max(0, -step), Math.max(0, step)];
    const least = `${before}px * var(--enlarge)`;
    const most = `${cells}px - ${after}px * var(--enlarge)`;
    return `clamp(${least}, ${cell + 0.5}px, ${most})`;
  }
  const { width, height } = sizeOf(board);
  const place = `translate(${inside(at.X, X, width)}, ${inside(at.Y, Y, height)})`;
  part("arrow").style.transform = `${place} rotate(${Math.atan2(Y, X)}rad) scale(var(--enlarge))`;
}

/** @param {string} svg */
function showDrawing(svg) {
  const shapes = svg ? new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.children : [];
  part("drawing").replaceChildren(...shapes);
  before = { ...before, drawing: svg };
}

const easing = "cubic-bezier(.3, .3, .6, 1)";

/**
 * Slides the stone, and breaks the block that it hits. The state does not wait for this.
 * @type {(from: Point, to: Point, gap: Point | null) => void}
 */
function slide(from, to, gap) {
  if (calm.matches) return;
  const duration = 70 + 85 * Math.sqrt(Math.hypot(to.X - from.X, to.Y - from.Y));
  part("stone").animate([{ transform: moveTo(from) }, { transform: moveTo(to) }], { duration, easing });
  if (!gap) return;
  const standing = addSquare("shards", gap.X + 0.5, gap.Y + 0.5, 0.86);
  setTimeout(() => {
    standing.remove();
    burst(gap);
  }, duration);
}

/** @param {Point} p */
function burst(p) {
  for (let i = 0; i < 6; i++) {
    const shard = addSquare("shards", 0, 0, 0.3);
    /** @param {number} far */
    const flown = (far) => `${moveTo(p)} rotate(${i * 60 + 15}deg) translate(${far}px) rotate(${far * 200}deg) scale(${1.3 - far})`;
    shard.animate([{ transform: flown(0.2) }, { transform: flown(0.85), opacity: 0 }], { duration: 380, easing }).onfinish = () => shard.remove();
  }
}

/** @type {(at: Point, way: string) => void} */
export function bump(at, way) {
  const nudged = { X: at.X + directions[way].X * 0.12, Y: at.Y + directions[way].Y * 0.12 };
  if (!calm.matches) part("stone").animate([at, nudged, at].map((p) => ({ transform: moveTo(p) })), { duration: 130, easing });
}
