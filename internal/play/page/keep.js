// The dialog that pastes boards, and saves the present one.

import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { download, find } from "./dom.js";
import * as library from "./library.js";
import { level, show, update } from "./state.js";

const pasted = find("pasted", HTMLTextAreaElement);
const dialog = new Dialog("keep");

/** @param {number} number counted from 1 */
function selectLine(number) {
  const lines = pasted.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  pasted.focus();
  pasted.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  pasted.scrollTop = (pasted.scrollHeight * (number - 0.5)) / lines.length - pasted.clientHeight / 2;
}

dialog.element.addEventListener("submit", () => dialog.run("Reading…", async (signal) => {
  const { levels, unread, skipped } = await api.read(pasted.value).catch((error) => {
    if (error instanceof api.Refusal && error.line) selectLine(error.line);
    throw error;
  });
  signal.throwIfAborted();
  show(library.addPack(levels));
  const notes = [skipped && `Note: ${skipped}.`, unread && `The boards from line ${unread} on stand after a 0 0, and were not read.`];
  update({ problem: notes.filter(Boolean).join(" ") });
  dialog.leave();
}));

for (const choice of find("downloads", HTMLElement).querySelectorAll("button")) {
  const { format = "", file = "" } = choice.dataset;
  choice.addEventListener("click", () => dialog.run("Making the file…", async (signal) => {
    download(file, await (format === "svg" ? api.draw(level(), signal) : api.write([level()], format)));
  }));
}
