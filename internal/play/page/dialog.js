// What the dialogs share.

import { find, isAbort, messageOf, say } from "./dom.js";
import * as rink from "./rink.js";

export class Dialog {
  element;
  #name;
  #opened = new AbortController();
  /** @type {AbortSignal | undefined} of the work under way */
  #work;

  /**
   * The page has NAME-dialog and NAME-message.
   * @param {string} name
   */
  constructor(name) {
    this.#name = name;
    this.element = find(`${name}-dialog`, HTMLDialogElement);
    this.element.querySelector("[data-close]")?.addEventListener("click", () => this.element.close());
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("close", () => this.element.open || this.#opened.abort());
  }

  /** Returns a signal for its closing. */
  open() {
    this.#opened.abort();
    this.#opened = new AbortController();
    say(`${this.#name}-message`, "");
    this.element.showModal();
    return this.#opened.signal;
  }

  /** Closes it, and gives the keys to the board unless another dialog lies beneath. */
  leave() {
    this.element.close();
    rink.focus();
  }

  /**
   * Does one thing at a time, says so meanwhile, and then shows what the work returns,
   * or any error. Closing gives it up.
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<string | void>} work
   */
  async run(doing, work) {
    if (this.#work && !this.#work.aborted) return;
    const signal = (this.#work = this.#opened.signal);
    const message = `${this.#name}-message`;
    say(message, doing, "busy");
    try {
      say(message, (await work(signal)) ?? "", "good");
    } catch (error) {
      if (isAbort(error)) return;
      say(message, messageOf(error), "bad");
      find(message, HTMLElement).scrollIntoView({ block: "nearest" });
    } finally {
      if (this.#work === signal) this.#work = undefined;
    }
  }
}

// The first press of a double click may close a dialog or hide its button. The
// second then lands on whatever lay beneath, and is swallowed.
const [doubleMilliseconds, doublePixels] = [500, 12];
/** @type {{event: PointerEvent, control: Element | null} | undefined} */
let lastPress;
let stray = false;

addEventListener("pointerdown", (event) => {
  const control = event.target instanceof Element ? event.target.closest("button") : null;
  const soonAndNear = lastPress !== undefined && event.timeStamp - lastPress.event.timeStamp < doubleMilliseconds &&
    Math.hypot(event.clientX - lastPress.event.clientX, event.clientY - lastPress.event.clientY) < doublePixels;
  stray = soonAndNear && lastPress?.control != null && lastPress.control !== control && lastPress.control.getClientRects().length === 0;
  if (!stray) lastPress = { event, control };
}, true);

for (const type of ["pointerdown", "mousedown", "click"]) {
  addEventListener(type, (event) => {
    if (!stray || (type === "click" && /** @type {MouseEvent} */ (event).detail === 0)) return; // that one is a key's
    event.stopPropagation();
    event.preventDefault();
  }, true);
}
