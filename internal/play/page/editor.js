// Edit mode: painting, resizing, undo, and the answer as it changes.

import * as api from "./api.js";
import { arrowKeys, cellAt, clamped, directions, painted, placeText, resized, sizeOf } from "./board.js";
import { button, complain, find, input, say, throwsText } from "./dom.js";
import * as rink from "./rink.js";

/** @type {Record<string, string>} */
const cellNames = { ".": "ice", "#": "block", S: "start", G: "goal" };

export class Editor {
  #board = "";
  /** @type {string[]} */
  #history = [];
  #tool = "block";
  #cursor = { X: 0, Y: 0 };
  /** @type {{before: string, cell: string, last: api.Point} | undefined} the drag going on */
  #stroke;
  #analysis = new api.Latest();
  #limit;
  #changed;

  /**
   * @param {number} limit
   * @param {(board: string) => void} changed
   */
  constructor(limit, changed) {
    this.#limit = limit;
    this.#changed = changed;
    const tools = [...find("tools", HTMLElement).querySelectorAll("button")];
    for (const tool of tools) {
      tool.addEventListener("click", () => {
        rink.element.dataset.tool = this.#tool = tool.dataset.tool ?? "block";
        for (const other of tools) other.ariaPressed = String(other === tool);
      });
    }
    for (const id of ["width", "height"]) input(id).addEventListener("change", () => this.#resize());
    button("edit-undo").addEventListener("click", () => this.#undo());
    button("clear").addEventListener("click", () => this.#change(this.#board.replaceAll("#", ".")));
  }

  /** @param {string} board */
  open(board) {
    if (board !== this.#board) this.#history = []; // trying a board out keeps its history
    rink.overlay("");
    this.#show(board);
  }

  close() {
    this.#analysis.renew();
    this.#stroke = undefined;
  }

  /**
   * @param {string} key in lower case
   * @returns {boolean} whether it means anything here
   */
  key(key) {
    const way = directions[arrowKeys[key] ?? ""];
    if (key === "z") {
      this.#undo();
      return true;
    }
    if (way) {
      this.#cursor = clamped(this.#board, { X: this.#cursor.X + way.X, Y: this.#cursor.Y + way.Y });
    } else if (key === "s" || key === "g") {
      this.#change(painted(this.#board, this.#cursor, key.toUpperCase()));
    } else if ((key === " " || key === "enter") && document.activeElement === rink.element) {
      this.#change(painted(this.#board, this.#cursor, this.#paintFor(this.#cursor)));
    } else {
      return false;
    }
    rink.element.classList.add("by-keys");
    rink.element.focus({ preventScroll: true });
    rink.placeCursor(this.#cursor);
    rink.follow(this.#cursor);
    say("position", `${placeText(this.#cursor)}: ${cellNames[cellAt(this.#board, this.#cursor)]}`);
    return true;
  }

  /** @param {PointerEvent} event */
  pointer(event) {
    if (this.#tool === "pan") {
      if (event.buttons && event.pointerType === "mouse") rink.pan(event.movementX, event.movementY);
      return;
    }
    const { X, Y } = rink.pointerAt(event);
    const p = clamped(this.#board, { X: Math.floor(X), Y: Math.floor(Y) });
    if (event.type === "pointerdown") {
      rink.element.classList.remove("by-keys");
      this.#stroke = { before: this.#board, cell: this.#paintFor(p), last: p };
    }
    const stroke = this.#stroke;
    if (!stroke) return;
    if (event.type === "pointerup" || event.type === "pointercancel") {
      this.#stroke = undefined;
      this.#record(stroke.before);
      return;
    }
    // A moved start or goal leaves the blocks that it passes; paint fills the cells that a quick drag skips.
    let board = "SG".includes(stroke.cell) ? stroke.before : this.#board;
    const steps = "SG".includes(stroke.cell) ? 1 : Math.max(Math.abs(p.X - stroke.last.X), Math.abs(p.Y - stroke.last.Y), 1);
    for (let i = 1; i <= steps; i++) {
      /** @type {(from: number, to: number) => number} */
      const along = (from, to) => Math.round(from + ((to - from) * i) / steps);
      board = painted(board, { X: along(stroke.last.X, p.X), Y: along(stroke.last.Y, p.Y) }, stroke.cell);
    }
    this.#cursor = stroke.last = p;
    if (board !== this.#board) this.#show(board);
  }

  /**
   * Returns what the tool puts down when it starts on a cell.
   * @param {api.Point} p
   */
  #paintFor(p) {
    const cell = cellAt(this.#board, p);
    if ("SG".includes(cell)) return cell;
    return { start: "S", goal: "G" }[this.#tool] ?? (cell === "#" ? "." : "#");
  }

  #resize() {
    const [width, height] = [input("width"), input("height")];
    if (!width.reportValidity() || !height.reportValidity()) return;
    if (width.valueAsNumber * height.valueAsNumber < 2) this.#show(this.#board);
    else this.#change(resized(this.#board, width.valueAsNumber, height.valueAsNumber));
  }

  /** @param {string} board */
  #change(board) {
    const before = this.#board;
    this.#show(board);
    this.#record(before);
  }

  /** @param {string} before */
  #record(before) {
    if (before === this.#board) return;
    this.#history.push(before);
    this.#changed(this.#board);
  }

  #undo() {
    this.#show(this.#history.pop() ?? this.#board);
    this.#changed(this.#board);
  }

  /** @param {string} board */
  #show(board) {
    const { width, height } = sizeOf(board);
    this.#board = board;
    this.#cursor = clamped(board, this.#cursor);
    input("width").valueAsNumber = width;
    input("height").valueAsNumber = height;
    rink.show(board, []);
    rink.placeCursor(this.#cursor);
    rink.fadeOverlay();
    this.#report("…", "…", "Solving…");
    api.solve(board, "", this.#analysis.renew()).then(({ status, route, rivals, lowerBound, drawing }) => {
      rink.overlay(drawing);
      if (status === "solved") this.#report(route.length, { none: "yes", some: "no", unknown: "?" }[rivals], `Route: ${route}`);
      else if (status === "unknown") this.#report(`≥ ${lowerBound}`, "?", `Undecided in the time allowed. Any route takes at least ${throwsText(lowerBound)}.`);
      else this.#report("none", "–", `This board has no route${this.#limit ? ` within ${throwsText(this.#limit)}` : ""}.`, "bad");
    }, complain);
  }

  /** @type {(length: string | number, unique: string, words: string, tone?: "" | "bad") => void} */
  #report(length, unique, words, tone = "") {
    say("length", length);
    say("unique", unique);
    say("analysis", words, tone);
  }
}
