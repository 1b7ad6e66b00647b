// How a request travels in the one file: to a worker that runs the library as
// WebAssembly. Nothing can interrupt a search there, so searches take turns on two
// workers, and one whose answer is no longer wanted is ended unless it comes soon.
// Quick requests share a third.

import { find } from "./dom.js";
import { setup } from "./setup.js";

const graceMilliseconds = 600; // longer than the searches that painting asks for

/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let engine;

async function load() {
  const packed = await fetch(`data:application/gzip;base64,${find("engine", HTMLScriptElement).text}`);
  const code = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const script = URL.createObjectURL(new Blob([find("worker", HTMLScriptElement).text], { type: "text/javascript" }));
  return { module: await WebAssembly.compile(code), script };
}

async function start() {
  const { module, script } = await (engine ??= load());
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/** @type {(worker: Worker, name: string, body: string) => Promise<string>} */
function call(worker, name, body) {
  const { port1: ours, port2: theirs } = new MessageChannel();
  worker.postMessage({ name, body, timeout: setup.timeout }, [theirs]);
  return new Promise((resolve, reject) => {
    const fail = () => {
      worker.terminate();
      reject(new Error("The solver stopped, perhaps for lack of memory."));
    };
    worker.onerror = fail;
    ours.onmessage = ({ data }) => {
      ours.close();
      if (typeof data === "string") resolve(data);
      else fail();
    };
  });
}

/** @typedef {{worker?: Promise<Worker>}} Slot its worker is started when it is needed */

/** @type {Slot} */
const quick = {};
/** @type {Slot[]} */
const free = [{}, {}];
/** @type {((slot: Slot) => void)[]} */
const waiting = [];

/** @type {(slot: Slot, name: string, body: string, signal?: AbortSignal) => Promise<string>} */
async function callIn(slot, name, body, signal) {
  const worker = await (slot.worker ??= start());
  signal?.throwIfAborted();
  let ending = 0;
  /** @type {Promise<never>} */
  const givenUp = new Promise((_, reject) => {
    signal?.addEventListener("abort", () => (ending ||= setTimeout(() => reject(signal.reason), graceMilliseconds)), { once: true });
  });
  try {
    return await Promise.race([call(worker, name, body), givenUp]);
  } catch (error) {
    worker.terminate();
    slot.worker = undefined;
    throw error;
  } finally {
    clearTimeout(ending);
    ending = -1;
  }
}

/** @type {import("./api.js").Carrier} */
export async function carry(name, body, searches, signal) {
  if (!searches) return callIn(quick, name, body);
  /** @type {Slot} */
  const slot = free.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
  try {
    signal?.throwIfAborted();
    return await callIn(slot, name, body, signal);
  } finally {
    const next = waiting.pop(); // the newest is the likeliest to be still wanted
    if (next) next(slot);
    else free.push(slot);
  }
}
