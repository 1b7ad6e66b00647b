// What the library says about the present state. Each answer is kept with its
// question, so one that is late, or is for another level, is never shown.

import * as api from "./api.js";
import { isAbort, messageOf } from "./dom.js";
import { offline } from "./http.js";
import { board, changed, level, route, state, update, watch } from "./state.js";

/** @template T */
class Question {
  #key = "";
  #controller = new AbortController();
  /** @type {T | undefined} */
  #value;
  #error = "";
  #about;
  #ask;

  /**
   * @param {() => [board: string, route: string] | undefined} about what is to be asked now, if anything
   * @param {(board: string, route: string, signal: AbortSignal) => Promise<T>} ask
   */
  constructor(about, ask) {
    this.#about = about;
    this.#ask = ask;
  }

  get #current() {
    return this.#key === String(this.#about() ?? "");
  }

  get value() {
    return this.#current ? this.#value : undefined;
  }

  get error() {
    return this.#current ? this.#error : "";
  }

  /** @type {(about: string[] | undefined, value: T | undefined) => void} */
  settle(about, value) {
    this.#controller.abort();
    this.#controller = new AbortController();
    [this.#key, this.#value, this.#error] = [String(about ?? ""), value, ""];
  }

  /** Asks, if the question has changed, and gives up the one before. */
  follow() {
    if (this.#current) return;
    const about = this.#about();
    this.settle(about, undefined);
    if (!about) return;
    const { signal } = this.#controller;
    this.#ask(...about, signal).then((value) => {
      if (!signal.aborted) this.#value = value;
    }, (error) => {
      if (!signal.aborted && !isAbort(error)) this.#error = messageOf(error);
    }).finally(changed);
  }

  retry() {
    if (this.#error) this.settle(undefined, undefined);
  }
}

/** The game in progress. */
export const played = new Question(() => [level().board, route()], api.replay);

/** The shortest route from the start. */
export const best = new Question(() => [board(), ""], api.solve);

let lastBest = { board: "", throws: 0 };

/** Returns the best count of the present level, even while a stroke is drawn over it; 0 if that is not known. */
export function bestOfLevel() {
  if (best.value && board() === level().board) lastBest = { board: board(), throws: best.value.route.length };
  return lastBest.board === level().board ? lastBest.throws : 0;
}

/** The solution, as far as it is shown. */
export const watched = new Question(() => (state.playback && best.value ? [board(), best.value.route.slice(0, state.playback.made)] : undefined), api.replay);

const ahead = new Question(() => {
  const game = played.value;
  return state.mode === "play" && state.hint && game?.state === "open" && game.route ? [level().board, game.route] : undefined;
}, api.solve);

/** The shortest route from where the stone is, once a hint is wanted. */
export const outlook = () => (played.value?.route ? ahead : best);

const questions = [played, best, watched, ahead];
watch(() => questions.forEach((question) => question.follow()));

/** Why a request for the present state has failed, or "". */
export const failure = () => questions.map((question) => question.error).find(Boolean) ?? "";

export function retry() {
  questions.forEach((question) => question.retry());
  changed();
}

// While the server is away, look now and then whether it is back.
setInterval(() => {
  if (failure() !== offline && state.problem !== offline) return;
  api.read("SG").then(() => {
    if (state.problem === offline) update({ problem: "" });
    retry();
  }, () => {});
}, 1000);
