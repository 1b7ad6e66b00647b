// The dialog with all levels: choosing, naming, ordering, deleting and passing on.

import * as api from "./api.js";
import { blockPath, placeOf, sizeOf } from "./board.js";
import { Dialog } from "./dialog.js";
import { button, count, download, find, fromTemplate, input, say, set } from "./dom.js";
import * as library from "./library.js";
import { copyWith, isOneFile } from "./setup.js";
import { changed, level, show } from "./state.js";

/** @typedef {library.Level} Level */
/** @typedef {library.Pack} Pack */

const cardsAtOnce = 120;

let arranging = false;
/** @type {Set<string>} ids of the levels to pass on */
const chosen = new Set();
/** @type {Map<string, number>} how many cards each pack shows, if more than at first */
const unfolded = new Map();
/** @type {{name: string, restore: () => void}[]} */
const deleted = [];

const dialog = new Dialog("shelf", () => {
  render();
  const current = dialog.element.querySelector('.open[aria-current="true"]');
  if (current instanceof HTMLElement) current.focus();
});

const chosenLevels = () => library.levels().filter(({ id }) => chosen.has(id));

/** @type {(element: Element, action: () => void) => void} */
function onClick(element, action) {
  element.addEventListener("click", () => {
    action();
    changed();
  });
}

/** @type {(what: Level | Pack, name: string) => void} */
const remove = (what, name) => void deleted.push({ name, restore: library.remove(what) });

/** @type {(l: Level) => {element: HTMLElement, refresh: (l: Level) => void}} */
function cardOf({ id, board }) {
  const { element, part } = fromTemplate("card");
  const { width, height } = sizeOf(board);
  const now = () => /** @type {Level} */ (library.level(id));
  set(part("picture"), { viewBox: `0 0 ${width} ${height}` });
  set(part("ice"), { width, height });
  set(part("blocks"), { d: blockPath(board, 0.06) });
  for (const [name, mark] of Object.entries({ start: "S", goal: "G" })) {
    const { X, Y } = placeOf(board, mark);
    set(part(name), { cx: X + 0.5, cy: Y + 0.5, r: Math.max(0.45, Math.max(width, height) / 25) });
  }
  onClick(part("open"), () => {
    if (arranging) return void (chosen.delete(id) || chosen.add(id));
    show(id);
    dialog.leave();
  });
  onClick(part("earlier"), () => library.move(now(), -1));
  onClick(part("later"), () => library.move(now(), 1));
  onClick(part("delete"), () => remove(now(), library.nameOf(now())));
  part("rename").addEventListener("input", () => library.changeBoard(id, { title: part("rename").value.trim() }));

  /** @param {Level} l */
  function refresh(l) {
    const { best, route } = library.progress(l);
    part("name").textContent = l.title ? `${l.number}. ${l.title}` : library.nameOf(l);
    part("mark").textContent = best ? `✓ ${count(best, "throw")}` : route ? "begun" : `${width}×${height}`;
    element.classList.toggle("won", best > 0);
    part("open").ariaCurrent = String(l === level());
    part("open").ariaPressed = arranging ? String(chosen.has(id)) : null;
    part("controls").hidden = !arranging || l.pack.kind === "given" || l.pack.kind === "pasted";
    if (document.activeElement !== part("rename")) part("rename").value = l.title;
  }
  return { element, refresh };
}

/** @type {(pack: Pack) => {element: HTMLElement, refresh: (pack: Pack) => void}} */
function sectionOf({ id }) {
  const { element, part } = fromTemplate("pack");
  const now = () => /** @type {Pack} */ (library.packs().find((pack) => pack.id === id));
  const refreshCards = keptInStep(part("cards"), (/** @type {Level} */ l) => l.id + l.board, cardOf);
  const shown = () => Math.max(unfolded.get(id) ?? cardsAtOnce, level().pack.id === id ? level().number : 0);
  onClick(part("more"), () => unfolded.set(id, shown() + 4 * cardsAtOnce));
  onClick(part("delete-pack"), () => remove(now(), now().name));
  onClick(part("choose"), () => {
    const all = now().levels.every((l) => chosen.has(l.id));
    for (const l of now().levels) chosen[all ? "delete" : "add"](l.id);
  });
  part("rename-pack").addEventListener("input", () => library.renamePack(now(), part("rename-pack").value.trim() || "Pasted"));

  /** @param {Pack} pack */
  function refresh(pack) {
    part("pack-name").textContent = pack.name;
    part("won-count").textContent = `${pack.levels.filter((l) => library.progress(l).best).length} of ${pack.levels.length} won`;
    part("choose").hidden = !arranging;
    part("choose").textContent = pack.levels.every((l) => chosen.has(l.id)) ? "Choose none" : "Choose all";
    part("pack-controls").hidden = !arranging || pack.kind !== "pasted";
    if (document.activeElement !== part("rename-pack")) part("rename-pack").value = pack.name;
    part("more").hidden = pack.levels.length <= shown();
    refreshCards(pack.levels.slice(0, shown()));
  }
  return { element, refresh };
}

/**
 * Returns a function that makes a parent's children show a list. Elements are kept
 * from call to call, so that typing and the focus are not disturbed.
 * @template T
 * @param {Element} parent
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => {element: HTMLElement, refresh: (item: T) => void}} make
 */
function keptInStep(parent, keyOf, make) {
  /** @type {Map<string, ReturnType<typeof make>>} */
  let made = new Map();
  return (/** @type {T[]} */ items) => {
    const focused = document.activeElement;
    const next = items.map((item) => made.get(keyOf(item)) ?? make(item));
    made = new Map(items.map((item, i) => [keyOf(item), next[i]]));
    next.forEach(({ refresh }, i) => refresh(items[i]));
    if (next.length === parent.children.length && next.every(({ element }, i) => parent.children[i] === element)) return;
    parent.replaceChildren(...next.map(({ element }) => element));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}

const refreshPacks = keptInStep(find("packs", HTMLElement), (/** @type {Pack} */ pack) => pack.id, sectionOf);

export function render() {
  if (!dialog.element.open) return;
  refreshPacks(library.packs());
  button("arrange").ariaPressed = String(arranging);
  find("passing-on", HTMLElement).hidden = !arranging;
  say("chosen", chosenLevels().length > 0 ? `${count(chosenLevels().length, "level")} chosen` : "Tap the levels to pass on.");
  button("save-game").disabled = button("save-text").disabled = chosenLevels().length === 0;
  button("undelete").hidden = deleted.length === 0;
  say("undelete", `Bring back ${deleted.at(-1)?.name}`);
}

const gameName = () => input("game-name").value.trim() || "Levels";
const fileName = () => gameName().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "curling";

onClick(button("arrange"), () => (arranging = !arranging));
onClick(button("undelete"), () => deleted.pop()?.restore());
button("save-game").hidden = !isOneFile;
find("served-note", HTMLElement).hidden = isOneFile;
button("save-game").addEventListener("click", () => download(`${fileName()}.html`, copyWith(gameName(), chosenLevels())));
button("save-text").addEventListener("click", () => dialog.run("Making the file…", async () => {
  download(`${fileName()}.txt`, await api.write(chosenLevels(), "picture"));
}));
