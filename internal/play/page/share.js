// The dialog that pastes boards, and shares or saves the present one.

import { linkToLevel } from "./address.js";
import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, download, find, input, onPress, say } from "./dom.js";
import { isOpen } from "./help.js";
import * as library from "./library.js";
import { level, show, state, update } from "./state.js";
import { act } from "./storage.js";

const pasted = find("pasted", HTMLTextAreaElement);
const dialog = new Dialog("keep");

let into = ""; // the pack that takes what is pasted; "" for a new one

/** @param {string} packId */
export function pasteInto(packId) {
  into = packId;
  find("share", HTMLElement).hidden = into !== "";
  input("link").hidden = true;
  input("with-position").checked = false;
  dialog.open();
}

button("open-keep").addEventListener("click", () => pasteInto(""));

/**
 * Returns the first level of a pack that has just these, or else of a new one.
 * @param {import("./setup.js").Titled[]} levels
 */
function packWith(levels) {
  const same = library.packs().find((p) => p.levels.length === levels.length && p.levels.every((l, i) => l.board === levels[i].board && l.title === levels[i].title));
  return same?.levels[0].id ?? library.addLevels(library.addPack("Pasted"), levels);
}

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
  await act(() => (into ? library.addLevels(into, levels) : packWith(levels)), show);
  pasted.value = "";
  const notes = [skipped && `Note: ${skipped}.`, unread && `The boards from line ${unread} on stand after a 0 0, and were not read.`];
  update({ problem: notes.filter(Boolean).join(" ") });
  if (into && (skipped || unread)) return `The levels are added. ${state.problem}`;
  dialog.leave();
}));

for (const choice of find("downloads", HTMLElement).querySelectorAll("button")) {
  const { format = "", file = "" } = choice.dataset;
  onPress(choice, () => dialog.run("Making the file…", async (signal) => {
    const text = format === "svg" ? api.draw(level(), isOpen(), signal) : api.write([level()], format);
    return download(file, await text);
  }));
}

input("with-position").addEventListener("change", () => {
  input("link").hidden = true;
  input("link").value = "";
  say("keep-message", "");
});

button("copy-link").addEventListener("click", () => dialog.run("", async () => {
  const field = input("link");
  [field.value, field.hidden] = [linkToLevel(input("with-position").checked), false];
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (field.hidden) return ""; // the choice of link has changed meanwhile
  const where = location.protocol === "file:" || /^(127\.0\.0\.1|localhost)$/.test(location.hostname) ? " It opens only on this computer; for others, put the game on a web site." : "";
  return (copied ? "The link is copied." : "Copy the link from the field.") + where;
}));
