// The dialog that makes a new puzzle.

import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, find, input } from "./dom.js";
import * as library from "./library.js";
import { setup } from "./setup.js";
import { level, show } from "./state.js";
import { act } from "./storage.js";

const [width, height, throws] = [input("new-width"), input("new-height"), input("new-throws")];
const length = find("new-length", HTMLSelectElement); // a share of the longest that is quick to make
const symmetry = find("new-symmetry", HTMLSelectElement);

let typed = false; // then Throws stays, until another length is chosen

let suggested = Promise.resolve();

/** Fills in Throws with a number that can be made. A size that is not valid leaves it as it is. */
function suggest() {
  suggested = suggested.then(async () => {
    const reach = await api.reach(width.valueAsNumber, height.valueAsNumber, symmetry.value);
    const longest = Math.min(width.valueAsNumber + height.valueAsNumber, reach);
    const wanted = Math.round(longest * Number(length.value));
    if (!typed && wanted >= 0) throws.valueAsNumber = Math.max(1, Math.min(wanted, setup.limit || Infinity));
  }).catch(() => {});
}

throws.addEventListener("input", () => (typed = throws.value !== ""));
length.addEventListener("input", () => (typed = false));
for (const field of [width, height, length, symmetry]) field.addEventListener("input", suggest);

const dialog = new Dialog("new");
let into = library.ownPack;

/** @param {string} packId */
export function generateInto(packId) {
  into = packId;
  suggest();
  dialog.open();
}

button("open-new").addEventListener("click", () => generateInto(level().pack.builtIn ? library.ownPack : level().pack.id));
dialog.element.addEventListener("submit", () => dialog.run("Searching…", async (signal) => {
  await suggested;
  const board = await api.generate({
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    throws: throws.valueAsNumber,
    symmetry: symmetry.value,
  }, signal);
  await act(() => library.addLevels(into, [{ title: "", board }]), (id) => show(id, "play"));
  dialog.leave();
}));
