// The dialog that saves a pack as text, as a worksheet or as a game.

import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, download, find, input, isAbort, messageOf, say } from "./dom.js";
import { copyWith, isOneFile } from "./setup.js";

/** @typedef {import("./library.js").Level} Level */

const dialog = new Dialog("save");
/** @type {Level[]} */
let levels = [];

/** @param {import("./library.js").Pack} pack */
export function savePack(pack) {
  levels = pack.levels;
  input("save-name").value = pack.name;
  const signal = dialog.open();
  say("save-warnings", "Checking that every level has a route…", "busy");
  api.check(levels, signal).then((warnings) => say("save-warnings", warnings.join("\n"), "bad"), (error) => {
    if (!isAbort(error)) say("save-warnings", `The levels could not be checked. ${messageOf(error)}`, "bad");
  });
}

/** @type {Record<string, {ending: string, make: (name: string, signal: AbortSignal) => Promise<string>}>} */
const forms = {
  text: { ending: ".txt", make: () => api.write(levels, "picture") },
  worksheet: { ending: "-worksheet.html", make: (name, signal) => api.worksheet(levels, name, signal) },
  game: { ending: ".html", make: async (name) => copyWith(name, levels) },
};

for (const [form, { ending, make }] of Object.entries(forms)) {
  button(`save-${form}`).addEventListener("click", () => dialog.run("Making the file…", async (signal) => {
    const name = input("save-name").value.replaceAll("\t", " ").trim() || "Levels";
    const file = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "curling";
    return download(file + ending, await make(name, signal));
  }));
}
button("save-game").disabled = !isOneFile;
find("served-note", HTMLElement).hidden = isOneFile;
