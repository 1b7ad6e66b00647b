// Keeps a served page's records in step with the file of curling play; see package workfile.
// A change waits in the browser's storage until the server has it, so closing the page loses none.

import { store, stored } from "./browserstore.js";
import { messageOf } from "./dom.js";
import { offline, post } from "./http.js";
import { setup } from "./setup.js";

/** @typedef {import("./setup.js").Entry} Entry */
/** @typedef {Entry & {replaces: string[], base?: unknown}} Change its base is the record that it began from */
/** @typedef {(key: string, theirs: unknown, refused?: Change) => void} Listener */

/** Whether the file is where the work is kept. If it could not be read, the browser stands in. */
export const isInUse = setup.saved !== null && !setup.saved.error;

const waitingPrefix = `curling/waiting/${setup.saved?.path}/`;
const pollMilliseconds = 1000;

/** @type {Map<string, Entry>} as the file last had them */
const entries = new Map(Object.entries(setup.saved?.entries ?? {}));
/** @type {Map<string, Change>} */
const waiting = new Map(isInUse ? stored(waitingPrefix)?.filter(([, change]) => change?.replaces) : []);
/** @type {WeakSet<Change>} those that the browser had no room for */
const onlyInMemory = new WeakSet();
const otherTabs = new BroadcastChannel("curling-work");

let failure = "";
let isSyncing = false;
let isSyncWanted = false;
/** @type {Listener} */
let onRecord = () => {};
let onFailure = () => {};

/** @returns {[string, unknown][]} the file's records, with the changes that are waiting */
export const records = () => [...entries, ...waiting].map(([key, { record }]) => [key, record]);

/** @param {string} key */
export const wasDeleted = (key) => entries.has(key) && entries.get(key)?.record === undefined;

/** Returns why work is not being saved, or "". */
export function trouble() {
  const reason = setup.saved?.error ?? (waiting.size > 0 && failure !== offline ? failure : "");
  return reason && `${reason} — until that is mended, only this browser keeps your newest work.`;
}

/** @type {(key: string, record: unknown) => void} */
export function put(key, record) {
  const earlier = waiting.get(key);
  const entry = entries.get(key);
  // The server may have taken an earlier change whose answer is still to come.
  const replaces = earlier ? [...earlier.replaces, earlier.stamp] : [entry?.stamp ?? ""];
  const stamp = Math.random().toString(36).slice(2);
  const change = { stamp, record, replaces, base: earlier ? earlier.base : entry?.record };
  waiting.set(key, change);
  if (!store(waitingPrefix + key, change)) onlyInMemory.add(change);
  queueMicrotask(sync); // so that all records of one action travel together
}

/** @type {(key: string, entry: Entry) => void} */
function receive(key, entry) {
  const change = waiting.get(key);
  const isNew = entries.get(key)?.stamp !== entry.stamp;
  entries.set(key, entry);
  if (!change) {
    if (isNew) onRecord(key, entry.record);
    return;
  }
  if (change.replaces.includes(entry.stamp)) {
    change.base = entry.record; // and it goes with the next request
    return;
  }
  waiting.delete(key);
  store(waitingPrefix + key, undefined);
  if (change.stamp !== entry.stamp) onRecord(key, entry.record, change);
}

async function exchange() {
  const known = Object.fromEntries([...entries].map(([key, { stamp }]) => [key, stamp]));
  const changes = Object.fromEntries([...waiting].map(([key, change]) => [key, { ...change, base: undefined }]));
  /** @type {import("./setup.js").Saved} */
  const saved = JSON.parse(await post("work", JSON.stringify({ known, changes })));
  if (saved.error) throw new Error(saved.error);
  if (saved.path !== setup.saved?.path) location.reload(); // another server has taken the port
  for (const [key, entry] of Object.entries(saved.entries ?? {})) receive(key, entry);
  if (Object.keys(changes).length > 0) otherTabs.postMessage("changed");
}

/** Has one request under way at a time. */
async function sync() {
  isSyncWanted = true;
  if (isSyncing) return;
  isSyncing = true;
  const before = failure;
  try {
    while (isSyncWanted) {
      isSyncWanted = false;
      await exchange();
    }
    failure = "";
  } catch (error) {
    failure = messageOf(error);
  }
  isSyncing = false;
  if (failure !== before) onFailure();
}

/**
 * Follows the file from now on.
 * @param {Listener} listener is told of others' changes, and gets back any of ours that one has overtaken
 * @param {() => void} troubleListener
 */
export function follow(listener, troubleListener) {
  onRecord = listener;
  onFailure = troubleListener;
  otherTabs.addEventListener("message", sync);
  addEventListener("focus", sync);
  addEventListener("beforeunload", (event) => {
    if ([...waiting.values()].some((change) => onlyInMemory.has(change))) event.preventDefault();
  });
  setInterval(() => document.hidden && waiting.size === 0 ? undefined : sync(), pollMilliseconds);
  if (waiting.size > 0) void sync();
}
