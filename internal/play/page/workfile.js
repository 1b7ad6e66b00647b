// Keeps a served page's work in the file of curling play; package workfile has the rules.

import { messageOf } from "./dom.js";
import { offline, post } from "./http.js";

/** @typedef {import("./storage.js").Records} Records */

const pollMilliseconds = 1000;
const patienceMilliseconds = 2000; // for a small request
const bytesInAMillisecond = 2000; // at the least

/** @type {(saved: import("./setup.js").Saved) => import("./storage.js").Keeper} */
export function workFile(saved) {
  const otherTabs = new BroadcastChannel("curling-work");
  let seen = saved.checksum;
  let clockAhead = saved.now - Date.now(); // the server's, of ours
  let failure = saved.error ?? "";
  /** The size of the file, roughly, since a reply may hold it all. */
  let bytes = JSON.stringify(saved.records).length;

  /** @type {(changes: Records) => Promise<import("./setup.js").Reply>} */
  async function ask(changes) {
    const texts = [...changes].map(([key, record]) => [key, record ?? null]);
    const action = Math.random().toString(36).slice(2);
    const request = { path: saved.path, seen, action, changes: Object.fromEntries(texts) };
    const patience = Math.round(patienceMilliseconds + (bytes + JSON.stringify(request).length) / bytesInAMillisecond);
    // The server begins no write that could end after we have given up.
    const deadline = Date.now() + clockAhead + Math.round(patience * 0.75);
    const signal = AbortSignal.timeout(patience);
    const text = await post("work", JSON.stringify({ ...request, deadline }), signal).catch((error) => {
      throw signal.aborted ? new Error(offline) : error;
    });
    const reply = JSON.parse(text);
    bytes = Math.max(bytes, text.length);
    clockAhead = reply.now - Date.now();
    if (reply.error) throw new Error(`${reply.error}.`);
    return reply;
  }

  return {
    records: new Map(Object.entries(saved.records ?? {})),

    async commit(changes) {
      try {
        const { checksum, done, records } = await ask(changes);
        seen = checksum;
        failure = "";
        if (done) otherTabs.postMessage("changed");
        return { isDone: done || !records, latest: records ? new Map(Object.entries(records)) : undefined };
      } catch (error) {
        failure = messageOf(error);
        throw error;
      }
    },

    follow(poll) {
      otherTabs.addEventListener("message", poll);
      addEventListener("focus", poll);
      setInterval(() => document.hidden || poll(), pollMilliseconds);
    },

    trouble: () => failure && `No change can be saved, so the page takes none: ${failure} ` +
      "Export all, in the list of levels, still saves what is here.",
  };
}
