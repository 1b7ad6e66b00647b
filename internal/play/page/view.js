// The part of the board that is in view: fitting, zooming and panning.

import { button, find } from "./dom.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {{clientX: number, clientY: number}} Place on the screen */

const rink = find("rink", SVGSVGElement);
export const viewport = find("viewport", HTMLElement);

const border = 0.2; // cells, around the ice
const [largestCell, comfortableCell] = [96, 30]; // pixels

let size = { width: 1, height: 1 };
let zoom = 1;

export const isZoomed = () => zoom > 1;

const fittedCell = () =>
  Math.max(1, Math.min((viewport.offsetWidth - 1) / (size.width + 2 * border), (viewport.offsetHeight - 1) / (size.height + 2 * border), largestCell));

const mostZoom = () => Math.max(1, (2 * comfortableCell) / fittedCell());

function fit() {
  const cell = fittedCell() * zoom;
  rink.setAttribute("width", String((size.width + 2 * border) * cell));
  rink.setAttribute("height", String((size.height + 2 * border) * cell));
  rink.style.setProperty("--enlarge", String(Math.max(1, (1.4 * comfortableCell) / cell))); // keeps the hint large
  rink.classList.toggle("tiny", cell < comfortableCell / 2);
  find("zoom", HTMLElement).hidden = cell >= 0.8 * comfortableCell && zoom === 1;
  button("zoom-out").disabled = zoom === 1;
  button("zoom-in").disabled = zoom >= mostZoom();
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe(viewport, { box: "border-box" });

/** @param {{width: number, height: number}} next */
export function resize(next) {
  [size, zoom] = [next, 1];
  rink.setAttribute("viewBox", `${-border} ${-border} ${size.width + 2 * border} ${size.height + 2 * border}`);
  fit();
}

/**
 * Returns a place in cells, with their fractions.
 * @type {(place: Place) => Point}
 */
export function pointAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(rink.getScreenCTM()?.inverse());
  return { X: x, Y: y };
}

/** @type {(p: Point) => DOMPoint} */
const onScreen = (p) => new DOMPoint(p.X, p.Y).matrixTransform(rink.getScreenCTM() ?? undefined);

function frame() {
  const { left, top } = viewport.getBoundingClientRect();
  return new DOMRect(left, top, viewport.clientWidth, viewport.clientHeight);
}

/**
 * Returns the cell that can be seen at a place, if there is one.
 * @type {(place: Place) => Point | undefined}
 */
export function cellAt(place) {
  const [{ left, right, top, bottom }, { X, Y }] = [frame(), pointAt(place)];
  const seen = place.clientX >= left && place.clientX < right && place.clientY >= top && place.clientY < bottom;
  return seen && X >= 0 && Y >= 0 && X < size.width && Y < size.height ? { X: Math.floor(X), Y: Math.floor(Y) } : undefined;
}

/** @type {(dx: number, dy: number) => void} */
export const pan = (dx, dy) => viewport.scrollBy(-dx, -dy);

/** @type {Point} the stone or the cursor */
let followed = { X: 0, Y: 0 };

/**
 * Zooms, and keeps what is at a place where it is. With no place it closes in on the stone
 * or the cursor if that is in view, and otherwise on the middle.
 * @type {(factor: number, place?: Place) => void}
 */
export function zoomBy(factor, place) {
  const { x, y, width, height } = frame();
  const fixed = place ?? { clientX: x + width / 2, clientY: y + height / 2 };
  const centre = { X: followed.X + 0.5, Y: followed.Y + 0.5 };
  const { x: clientX, y: clientY } = onScreen(centre);
  const isInView = cellAt({ clientX, clientY }) !== undefined;
  const held = !place && isInView ? centre : pointAt(fixed);
  zoom = Math.min(zoom * factor, mostZoom());
  if (zoom < 1.01) zoom = 1;
  fit();
  pan(fixed.clientX - onScreen(held).x, fixed.clientY - onScreen(held).y);
}

button("zoom-in").addEventListener("click", () => zoomBy(2));
button("zoom-out").addEventListener("click", () => zoomBy(0.5));

/**
 * Notes where the stone or the cursor is, and brings it into view if asked to.
 * @type {(p: Point, reveal: boolean) => void}
 */
export function follow(p, reveal) {
  followed = p;
  if (!reveal || zoom === 1) return;
  const [at, { x, y, width, height }] = [onScreen({ X: p.X + 0.5, Y: p.Y + 0.5 }), frame()];
  /** @type {(offset: number, room: number) => number} */
  const shift = (offset, room) => (Math.abs(offset - room / 2) < room * 0.4 ? 0 : room / 2 - offset);
  pan(shift(at.x - x, width), shift(at.y - y, height));
}
