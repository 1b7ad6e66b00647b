// How a request travels in the one file: to a worker that runs the library as
// WebAssembly. Nothing can interrupt a search there, so each has a worker to itself,
// which is ended if the answer is no longer wanted. Quick requests share another.

import { find } from "./dom.js";
import { setup } from "./setup.js";

const graceMilliseconds = 150; // most searches end sooner than a new worker starts
const mostIdle = 2;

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

/** @type {Promise<Worker> | undefined} */
let quick;
/** @type {Worker[]} */
const idle = [];

/** @type {import("./api.js").Carrier} */
export async function carry(name, body, searches, signal) {
  if (!searches) {
    return (quick ??= start()).then((worker) => call(worker, name, body)).catch((error) => {
      quick = undefined;
      throw error;
    });
  }
  const worker = idle.pop() ?? (await start());
  const release = () => (idle.length < mostIdle ? idle.push(worker) : worker.terminate());
  if (signal?.aborted) release();
  signal?.throwIfAborted();

  let ending = 0;
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      ending = setTimeout(() => worker.terminate(), graceMilliseconds);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", giveUp);
    const ended = () => signal?.removeEventListener("abort", giveUp);
    call(worker, name, body).finally(ended).then((reply) => {
      clearTimeout(ending);
      release();
      resolve(reply);
    }, reject);
  });
}
