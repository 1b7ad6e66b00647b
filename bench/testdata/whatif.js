// Asks the game's WebAssembly worker what each flip of each board on standard input would do, as What if does.
//
//     node whatif.js WASM_EXEC_JS WORKER_WASM < PICTURES

const fs = require("node:fs");

const [glue, worker] = process.argv.slice(2);
require(glue);

/** @type {(board: string) => string[]} */
function flipsOf(board) {
  const cells = board.replaceAll("\n", "").length;
  const flips = [];
  while (flips.length < cells) {
    const reply = globalThis.answer("whatif", JSON.stringify({ board, cell: flips.length }), 60_000);
    flips.push(...JSON.parse(reply).value);
  }
  return flips;
}

const go = new globalThis.Go();
WebAssembly.instantiate(fs.readFileSync(worker), go.importObject).then(({ instance }) => {
  go.run(instance);
  const boards = fs.readFileSync(0, "utf8").split("\n\n");
  fs.writeSync(1, JSON.stringify(boards.map(flipsOf)));
  process.exit(0);
});
