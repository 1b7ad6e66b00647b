// The worker of wasm.js. Go's loader stands before it in the same script. Its first
// message is the compiled engine, and each later one a request.

/**
 * @typedef {object} Scope
 * @property {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => void}} Go
 * @property {(name: string, body: string, timeout: number) => string} answer set by the engine
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

/** @type {Promise<void> | undefined} */
let running;

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
}

addEventListener("message", ({ data, ports: [port] }) => {
  if (!running) {
    running = run(data);
    return;
  }
  void running.then(() => scope.answer(data.name, data.body, data.timeout)).catch(() => null).then((reply) => port.postMessage(reply));
});
