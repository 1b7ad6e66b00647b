// The requests that api.go answers. The page itself knows no rule of the game.

/** @typedef {{X: number, Y: number}} Point */
/** @typedef {{from: Point, to: Point, gap: Point | null}} Throw */
/** @typedef {{route: string, throws: Throw[], state: "open" | "won" | "lost" | "spent", refused: string}} Played */
/**
 * @typedef {object} Answer
 * @property {"solved" | "no_route" | "unknown"} status
 * @property {string} route
 * @property {number} lowerBound
 * @property {"none" | "some" | "unknown"} rivals
 * @property {string} drawing the route, as SVG
 */

/**
 * @template T
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function ask(name, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is curling play still running?");
  });
  const reply = await response.json();
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** @type {() => Promise<{file: string[], ladder: string[], limit: number}>} */
export const levels = () => ask("levels", {});

/** @type {(text: string) => Promise<string[]>} */
export const read = (text) => ask("read", { board: text });

/** @type {(board: string, route: string, signal: AbortSignal) => Promise<Played>} */
export const replay = (board, route, signal) => ask("replay", { board, route }, signal);

/** @type {(board: string, route: string, signal: AbortSignal) => Promise<Answer>} */
export const solve = (board, route, signal) => ask("solve", { board, route }, signal);

/** @type {(width: number, height: number, throws: number, signal: AbortSignal) => Promise<string[]>} */
export const generate = (width, height, throws, signal) => ask("generate", { width, height, throws }, signal);

/** @type {(board: string, format: string) => Promise<string>} */
export const exported = (board, format) => ask("export", { board, format });

/** Work of which only the newest counts, so that a slow answer never overwrites a later one. */
export class Latest {
  #controller = new AbortController();

  /** The signal of the present work. */
  get signal() {
    return this.#controller.signal;
  }

  /** Gives up the present work, and returns the signal for the next. */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}
