// Play mode: throws, undo, hints and the solution.

import * as api from "./api.js";
import { arrowKeys, directions, placeOf, placeText } from "./board.js";
import { button, complain, say, throwsText } from "./dom.js";
import * as rink from "./rink.js";

const swipePixels = 24;

export class Game {
  #board = "";
  /** @type {api.Played} */
  #played = { route: "", throws: [], state: "open", refused: "" };
  /** @type {api.Answer | undefined} from the start */
  #best;
  /** @type {Promise<api.Answer | void>} from where the stone is */
  #outlook = Promise.resolve();
  #level = new api.Latest();
  #position = new api.Latest();
  #playback = new api.Latest();
  #watching = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {PointerEvent | undefined} */
  #pressed;
  #limit;
  #changed;

  /** @type {Record<string, (() => void) | undefined>} */
  #keys = {
    z: () => this.#act(() => this.#jump(this.#played.route.slice(0, -1))),
    r: () => this.#act(() => this.#jump("")),
    h: () => this.#act(() => void this.#hint()),
    p: () => (this.#watching ? this.#act(() => {}) : this.#act(() => void this.#watch().catch(complain))),
  };

  /**
   * @param {number} limit
   * @param {(route: string, won: boolean) => void} changed
   */
  constructor(limit, changed) {
    this.#limit = limit;
    this.#changed = changed;
    for (const [id, key] of Object.entries({ undo: "z", restart: "r", hint: "h", solution: "p" })) {
      button(id).addEventListener("click", () => this.key(key));
    }
  }

  /** @type {(board: string, route: string) => void} */
  open(board, route) {
    this.close();
    this.#board = board;
    this.#best = undefined;
    this.#played = { route: "", throws: [], state: "open", refused: "" };
    rink.overlay("");
    rink.show(board, []);
    say("best", "…");
    api.solve(board, "", this.#level.signal).then((best) => {
      this.#best = best;
      say("best", { solved: best.route.length, no_route: "none", unknown: `≥ ${best.lowerBound}` }[best.status]);
      if (this.#played.state === "won") this.#describe();
    }, complain);
    this.#act(() => this.#jump(route));
  }

  close() {
    for (const work of [this.#level, this.#position, this.#playback]) work.renew();
    this.#setWatching(false);
  }

  /**
   * @param {string} key in lower case
   * @returns {boolean} whether it means anything here
   */
  key(key) {
    const direction = arrowKeys[key];
    const action = direction ? () => this.#act(() => this.#throw(direction)) : this.#keys[key];
    action?.();
    return action !== undefined;
  }

  /**
   * A swipe throws its own way, and a click throws toward itself.
   * @param {PointerEvent} event
   */
  pointer(event) {
    const pressed = this.#pressed;
    if (event.type !== "pointermove") this.#pressed = event.type === "pointerdown" ? event : undefined;
    if (event.type !== "pointerup" || !pressed) return;
    let [dx, dy] = [event.clientX - pressed.clientX, event.clientY - pressed.clientY];
    if (Math.hypot(dx, dy) < swipePixels) {
      const at = rink.pointerAt(event);
      [dx, dy] = [at.X - this.#stone.X - 0.5, at.Y - this.#stone.Y - 0.5];
    }
    if (Math.max(Math.abs(dx), Math.abs(dy)) < 0.5) return;
    this.#act(() => this.#throw(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U"));
  }

  get #stone() {
    return this.#played.throws.at(-1)?.to ?? placeOf(this.#board, "S");
  }

  /**
   * Does things in the order asked, however fast the keys come. Any of them ends
   * the playback first.
   * @param {() => void | Promise<void>} action
   */
  #act(action) {
    const { signal } = this.#level;
    this.#queue = this.#queue.then(async () => {
      signal.throwIfAborted();
      this.#playback.renew();
      if (this.#watching) this.#settle(this.#played);
      await action();
    }).catch(complain);
  }

  /** @param {string} route */
  async #jump(route) {
    this.#settle(await api.replay(this.#board, route, this.#level.signal));
  }

  /** @param {string} direction */
  async #throw(direction) {
    if (this.#played.state !== "open") return;
    const { signal } = this.#level;
    const played = await api.replay(this.#board, this.#played.route + direction, signal);
    if (played.refused) {
      say("status", `You cannot throw ${directions[direction].name}: ${played.refused}.`, "");
      await rink.bump(this.#stone, direction);
      return;
    }
    this.#position.renew();
    const fall = { from: this.#stone, to: rink.edge(this.#stone, direction), gap: null };
    await rink.slide(played.throws[this.#played.throws.length] ?? fall);
    signal.throwIfAborted();
    this.#settle(played);
  }

  /**
   * Makes a position the present one, and starts to look ahead from it.
   * @param {api.Played} played
   */
  #settle(played) {
    this.#played = played;
    this.#setWatching(false);
    rink.overlay("");
    rink.show(this.#board, played.throws);
    rink.follow(this.#stone);
    if (played.state === "lost") rink.lose(rink.edge(this.#stone, played.route.slice(-1)));
    say("throws", played.route.length + (this.#limit ? ` / ${this.#limit}` : ""));
    say("position", `Stone at ${placeText(this.#stone)}. Goal at ${placeText(placeOf(this.#board, "G"))}.`);
    this.#describe();
    this.#changed(played.route, played.state === "won");

    const signal = this.#position.renew();
    this.#outlook = played.state !== "open" ? Promise.resolve() : api.solve(this.#board, played.route, signal).then((outlook) => {
      if (outlook.status === "no_route" && !this.#watching) this.#sayHopeless();
      return outlook;
    }, complain);
  }

  #describe() {
    const { state, route } = this.#played;
    const best = this.#best?.status === "solved" ? this.#best.route.length : 0;
    const verdict = best === route.length ? " That is the best possible!" : best ? ` It can be done in ${best}.` : "";
    if (state === "won") say("status", `You won in ${throwsText(route.length)}.${verdict}`, "good");
    else if (state === "lost") say("status", "The stone left the board. Undo, or restart.", "bad");
    else if (state === "spent") say("status", "You have no throws left. Undo, or restart.", "bad");
    else say("status", route ? "Your throw." : "Throw the stone into the goal.", "");
  }

  #sayHopeless() {
    const within = this.#limit ? " within the limit" : "";
    say("status", this.#played.route ? `The goal can no longer be reached${within}. Undo, or restart.` : `This board has no route${within}.`, "bad");
  }

  async #hint() {
    const { signal } = this.#playback; // the next action ends the wait
    if (this.#played.state !== "open") return;
    say("status", "Thinking…", "");
    const outlook = await this.#outlook;
    if (signal.aborted || !outlook) return;
    if (outlook.status === "solved") {
      say("status", `Throw ${directions[outlook.route[0]].name}. The goal is ${throwsText(outlook.route.length)} away.`, "");
      rink.point(this.#stone, outlook.route[0]);
    } else if (outlook.status === "unknown") {
      say("status", `No hint was found in time. Any route takes at least ${throwsText(outlook.lowerBound)}.`, "");
    } else {
      this.#sayHopeless();
    }
  }

  /** Plays the solution from the start, and leaves the player's own game as it is. */
  async #watch() {
    const { signal } = this.#playback;
    const best = this.#best ?? (await api.solve(this.#board, "", signal));
    if (best.status !== "solved") {
      say("status", best.status === "unknown" ? "No solution was found in time." : "There is no solution to show.", "bad");
      return;
    }
    const { throws } = await api.replay(this.#board, best.route, signal);
    this.#setWatching(true);
    for (const [i, t] of throws.entries()) {
      rink.show(this.#board, throws.slice(0, i));
      say("status", `Solution: throw ${i + 1} of ${throws.length}, ${directions[best.route[i]].name}.`, "");
      await new Promise((done) => setTimeout(done, throws.length > 30 ? 150 : 380));
      signal.throwIfAborted();
      await rink.slide(t);
      signal.throwIfAborted();
    }
    rink.show(this.#board, throws);
    rink.overlay(best.drawing);
    say("status", `That is the solution, in ${throwsText(throws.length)}. Press Solution again to go back to your game.`, "good");
  }

  /** @param {boolean} watching */
  #setWatching(watching) {
    this.#watching = watching;
    button("solution").ariaPressed = String(watching);
  }
}
