// The user's work, as records; docs/development.md describes them. They change only through act, and
// the page shows only what their keeper has taken: the work file or, in the one file, the browser.

import { browserWork } from "./browserwork.js";
import { setup } from "./setup.js";
import { workFile } from "./workfile.js";

/** @typedef {Map<string, any>} Records by key; in a change, undefined deletes one */
/**
 * @typedef {object} Keeper
 * @property {Records} records as they were when the page opened
 * @property {(changes: Records) => Promise<{isDone: boolean, latest?: Records}>} commit takes all of the changes or, if
 *   the page has not seen its latest records, none. It returns those records if the page could not work them out.
 * @property {(poll: () => void) => void} follow calls poll whenever there may be news
 * @property {() => string} trouble what to tell the user, or ""
 */

const keeper = setup.saved ? workFile(setup.saved) : browserWork();
export const { trouble } = keeper;

let { records } = keeper;
/** @type {Records | undefined} what the running action has changed so far */
let draft;

/** @type {(() => void)[]} */
const watchers = [];
/** @param {() => void} watcher is called when the records or the trouble have changed */
export const watch = (watcher) => watchers.push(watcher);

/** @type {{kind: string, forget: () => void}[]} */
const derivations = [];
/** @param {string} [key] if not given, any record may have changed */
function forgetDerived(key) {
  for (const { kind, forget } of derivations) if (key === undefined || key.startsWith(`${kind}/`)) forget();
}

/** @type {(key: string) => any} */
export const get = (key) => (draft?.has(key) ? draft : records).get(key);

/**
 * Returns the ids and records of one kind.
 * @type {(kind: string) => [string, any][]}
 */
export function all(kind) {
  const keys = new Set([...records.keys(), ...(draft?.keys() ?? [])].filter((key) => key.startsWith(`${kind}/`)));
  return [...keys].filter(get).map((key) => [key.slice(kind.length + 1), get(key)]);
}

/**
 * Returns a function that works something out from the records of one kind, anew only when those have changed.
 * @template T
 * @param {string} kind
 * @param {() => T} workOut
 */
export function derived(kind, workOut) {
  /** @type {T | undefined} */
  let value;
  derivations.push({ kind, forget: () => (value = undefined) });
  return () => (value ??= workOut());
}

/**
 * Changes a record, or deletes it if that is undefined. Only an action may.
 * @type {(key: string, record: unknown) => void}
 */
export function put(key, record) {
  if (!draft) throw new Error(`${key} was changed outside an action`);
  draft.set(key, record);
  forgetDerived(key);
}

/**
 * Runs an action on the side, and returns its changes. One that throws has none.
 * @template T
 * @param {() => T} action
 * @returns {{changes: Records, outcome: () => T}} the outcome returns or throws what the action did
 */
function rehearse(action) {
  const changes = (draft = new Map());
  try {
    const result = action();
    return { changes, outcome: () => result };
  } catch (error) {
    return { changes: new Map(), outcome: () => { throw error; } };
  } finally {
    draft = undefined;
    for (const key of changes.keys()) forgetDerived(key);
  }
}

/** The error of an action that the keeper could not take. Its message is the trouble. */
export class NotSaved extends Error {}

let failures = 0;

/**
 * @template T
 * @param {() => T} action
 * @param {(result: T) => void} onDone
 */
async function transact(action, onDone) {
  for (;;) {
    const { changes, outcome } = rehearse(action);
    const troubleBefore = trouble();
    const answer = await keeper.commit(changes).catch(() => undefined);
    if (answer?.latest) {
      records = answer.latest;
      forgetDerived();
    } else if (answer) {
      for (const [key, record] of changes) {
        records.set(key, record);
        forgetDerived(key);
      }
    }
    if (answer?.latest || changes.size > 0 || trouble() !== troubleBefore) watchers.forEach((watcher) => watcher());
    if (!answer) {
      failures++;
      throw new NotSaved(trouble());
    }
    if (answer.isDone) {
      const result = outcome();
      onDone(result);
      return result;
    }
  }
}

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();
let inLine = 0;

/** Whether an action or a poll is on its way. */
export const isBusy = () => inLine > 0;

/**
 * Does one action of the user, after those before it, as one transaction. If another page has changed the work,
 * the action runs again on that. So it must find its levels by their ids, and change nothing but records.
 * @template T
 * @param {() => T} action
 * @param {(result: T) => void} [onDone] is called before anything is drawn
 * @returns {Promise<T>}
 */
export function act(action, onDone = () => {}) {
  const failuresBefore = failures;
  inLine++;
  const done = lastInLine.then(() => {
    // What was asked for while the server hung is not saved up for its return.
    if (failures !== failuresBefore) throw new NotSaved(trouble());
    return transact(action, onDone);
  });
  lastInLine = done.catch(() => {}).then(() => inLine--);
  return done;
}

keeper.follow(() => isBusy() || act(() => {}).catch(() => {}));
