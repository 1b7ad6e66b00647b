// The dialog that saves a pack as text, as a worksheet or as a game.

import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, download, find, input, isAbort, messageOf, onPress, say } from "./dom.js";
import { askForAll } from "./help.js";
import * as library from "./library.js";
import { copyWith, isOneFile } from "./setup.js";
import { watch } from "./state.js";

/** @typedef {{levels: library.Level[], results: Promise<api.Result[]>}} Checked */

const onReplacingAGame = "In Firefox, wins belong to a file's name and folder. " +
  "To keep theirs, players should save a corrected game over the old file, " +
  "or use Export all in the old one and Import in the new.";

const dialog = new Dialog("save");
let [packId, shownName] = ["", ""];
/** @type {Checked | undefined} the pack as it now is, which another tab may change */
let checked;
let checking = new AbortController();

function follow() {
  const pack = library.pack(packId);
  if (!dialog.element.open || !pack || JSON.stringify(api.bare(pack.levels)) + pack.name === JSON.stringify(checked && api.bare(checked.levels)) + shownName) return;
  if (input("save-name").value === shownName) input("save-name").value = pack.name;
  shownName = pack.name;
  checking.abort();
  checking = new AbortController();
  const [{ levels }, { signal }] = [pack, checking];
  checked = { levels, results: api.answerAll(levels, signal) };
  say("save-warnings", "Checking that every level has a route…", "busy");
  checked.results.then((results) => api.check(levels, results, signal)).then((warnings) => say("save-warnings", warnings.join("\n"), "bad"), (error) => {
    if (!isAbort(error)) say("save-warnings", `The levels could not be checked. ${messageOf(error)}`, "bad");
  });
}
watch(follow);

/** @param {library.Pack} pack */
export function savePack(pack) {
  dialog.open().addEventListener("abort", () => checking.abort());
  [packId, checked] = [pack.id, undefined];
  input("save-name").value = shownName = pack.name;
  follow();
}

/** @type {Record<string, {ending: string, make: (pack: Checked, name: string, signal: AbortSignal) => Promise<string>}>} */
const forms = {
  text: { ending: ".txt", make: ({ levels }) => api.write(levels, "picture") },
  worksheet: {
    ending: "-worksheet.html",
    async make({ levels, results }, name, signal) {
      const page = await api.worksheet(levels, await results, name, signal);
      await askForAll(levels);
      return page;
    },
  },
  game: { ending: ".html", make: async ({ levels }, name) => copyWith(name, levels) },
};

for (const [form, { ending, make }] of Object.entries(forms)) {
  onPress(button(`save-${form}`), () => dialog.run("Making the file…", async (signal) => {
    if (!checked || !library.pack(packId)?.levels.length) throw new Error("The pack was deleted or emptied in another tab.");
    const name = input("save-name").value.replaceAll("\t", " ").trim() || "Levels";
    const file = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "curling";
    const saved = download(file + ending, await make(checked, name, signal));
    return form === "game" ? `${saved} ${onReplacingAGame}` : saved;
  }));
}
button("save-game").disabled = !isOneFile;
find("served-note", HTMLElement).hidden = isOneFile;
