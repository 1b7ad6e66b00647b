// The dialog that mends the board in the editor.

import * as answers from "./answers.js";
import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, count, input } from "./dom.js";
import * as editor from "./editor.js";
import { askToOpen } from "./help.js";
import * as kept from "./kept.js";
import { level, update } from "./state.js";

const dialog = new Dialog("mend");

button("open-mend").addEventListener("click", () => {
  editor.endStroke();
  input("mend-throws").value = String(answers.best.value?.route.length || "");
  dialog.open();
});

dialog.element.addEventListener("submit", () => dialog.run("Searching…", async (signal) => {
  const before = level().board;
  await askToOpen();
  const throws = input("mend-throws").valueAsNumber || 0;
  const mended = await api.mend({ board: before, kept: kept.cells() }, throws, signal);
  const cells = [...mended].filter((cell, i) => cell !== before[i]).length;
  if (cells === 0) return "It is such a puzzle already.";
  const words = `Mending changed ${count(cells, "cell")}, marked on the board. Undo takes that back.`;
  await editor.tryEdit((board) => {
    if (board === before) return mended;
    throw new Error("The board was changed in another tab meanwhile, so nothing was mended. Try again.");
  }, () => update({ mended: { before, after: mended, words } }));
  dialog.leave();
}));
