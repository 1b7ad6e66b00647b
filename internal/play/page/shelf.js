// The dialog with all packs, where their levels are opened, added, named, ordered and deleted.

import * as backup from "./backup.js";
import { blockPath, placeOf, sizeOf } from "./board.js";
import { Dialog } from "./dialog.js";
import { button, count, download, find, fromTemplate, input, keptInStep, messageOf, onPress, say, set } from "./dom.js";
import * as library from "./library.js";
import { generateInto } from "./newlevel.js";
import { progress } from "./progress.js";
import { savePack } from "./save.js";
import { setup } from "./setup.js";
import { pasteInto } from "./share.js";
import { shortestOf } from "./shortest.js";
import { changed, isDeleted, level, neighbour, show } from "./state.js";
import * as storage from "./storage.js";

/** @typedef {library.Level} Level */
/** @typedef {library.Pack} Pack */

const cardsAtOnce = 120;
const blankBoard = `........\n.S......\n${"........\n".repeat(4)}......G.\n........\n`;

/** @type {{name: string, restore: () => void}[]} */
const deleted = [];

const dialog = new Dialog("shelf");
button("open-shelf").addEventListener("click", () => {
  dialog.open();
  focusOn(`[data-id="${CSS.escape(level().id)}"] .open`);
});

/** @param {string} selector of what the list has once it is up to date */
function focusOn(selector) {
  render();
  /** @type {HTMLElement | null} */ (dialog.element.querySelector(selector))?.focus();
}

/** @type {(element: Element, action: () => void) => void} */
function onClick(element, action) {
  element.addEventListener("click", () => {
    action();
    changed();
  });
}

/**
 * Does an action, or says in the dialog why not.
 * @template T
 * @param {() => T} action
 * @param {(result: T) => void} [onDone]
 */
function perform(action, onDone) {
  return storage.act(action, onDone).catch((error) => say("shelf-message", messageOf(error), "bad"));
}

/**
 * When the present level is deleted here, its nearest neighbour takes its place.
 * @type {(action: () => () => void, name: string, onDone?: () => void) => void}
 */
function remove(action, name, onDone) {
  void perform(action, (restore) => {
    deleted.push({ name, restore });
    if (isDeleted()) {
      const next = neighbour(1) ?? neighbour(-1);
      show(next?.id ?? library.firstLevel.id, next ? undefined : "play");
    }
    onDone?.();
  });
}

/** @type {Element[]} a field for each keystroke that is on its way to be saved */
const unsavedFields = [];

/** @type {(field: HTMLInputElement, rename: (name: string) => void) => void} */
function onTyping(field, rename) {
  field.addEventListener("input", async () => {
    const name = field.value;
    unsavedFields.push(field);
    await perform(() => rename(name));
    unsavedFields.shift();
    changed();
  });
}

/**
 * Shows a name in its field, even under the caret if another tab has changed it.
 * @type {(field: HTMLInputElement, name: string, ifEmpty?: string) => void}
 */
function showName(field, name, ifEmpty = "") {
  const isBeingTyped = document.activeElement === field && (library.oneLine(field.value) || ifEmpty) === name;
  if (!isBeingTyped && !unsavedFields.includes(field)) field.value = name;
}

/**
 * Calls move once a pack is chosen. Keys that only go through the list wait for Enter.
 * @type {(list: HTMLInputElement, move: () => void) => void}
 */
function onChoice(list, move) {
  let browsing = false;
  list.addEventListener("pointerdown", () => (browsing = false));
  list.addEventListener("blur", () => ([browsing, list.value] = [false, ""]));
  list.addEventListener("keydown", (event) => {
    browsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
    if (event.key !== "Enter" || !list.value) return;
    event.preventDefault();
    move();
  });
  list.addEventListener("change", () => {
    if (browsing) say("shelf-message", list.value && "Press Enter to move the level.", "");
    else if (list.value) move();
  });
}

/** @type {(id: string, mode: "play" | "edit") => void} */
function open(id, mode) {
  show(id, mode);
  dialog.leave();
}

/** @type {Record<string, (l: Level) => void>} by the class of its button on a card */
const levelActions = {
  earlier: ({ id }) => perform(() => library.shift(id, -1)),
  later: ({ id }) => perform(() => library.shift(id, 1)),
  duplicate: ({ id }) => perform(() => {
    const { pack, title, board, number } = library.existingLevel(id);
    library.addLevels(pack.id, [{ title: title && `Copy of ${title}`, board }], number);
  }),
  edit: (l) => open(l.id, "edit"),
  delete: (l) => {
    const next = l.pack.levels[l.number] ?? l.pack.levels[l.number - 2];
    const place = next ? `[data-id="${CSS.escape(next.id)}"] .open` : "#undelete";
    remove(() => library.removeLevel(l.id), library.nameOf(l), () => focusOn(place));
  },
};

/** @type {Record<string, string | undefined>} what a key on a card presses; a capital has Shift */
const cardKeys = { ShiftArrowLeft: "earlier", ShiftArrowRight: "later", d: "duplicate", e: "edit", Delete: "delete", Backspace: "delete" };

/** @type {(l: Level, event: KeyboardEvent) => void} */
function onCardKey(l, event) {
  const [key, card] = [(event.shiftKey ? "Shift" : "") + event.key, `[data-id="${CSS.escape(l.id)}"]`];
  const beside = { ArrowLeft: l.pack.levels[l.number - 2], ArrowRight: l.pack.levels[l.number] }[key];
  const action = l.pack.builtIn ? undefined : levelActions[cardKeys[key] ?? ""];
  if (event.ctrlKey || event.metaKey || event.altKey || !(beside || action || key === "F2")) return;
  event.preventDefault();
  if (event.repeat && action && !event.shiftKey) return; // a held key deletes or copies once
  if (beside) focusOn(`[data-id="${CSS.escape(beside.id)}"] .open`);
  else if (action) action(l);
  else focusOn(`${card} .rename`);
}

/** @type {(part: (name: string) => Element, board: string) => void} */
function drawCard(part, board) {
  const { width, height } = sizeOf(board);
  set(part("picture"), { viewBox: `0 0 ${width} ${height}` });
  set(part("ice"), { width, height });
  set(part("blocks"), { d: blockPath(board, 0.06) });
  for (const [name, mark] of Object.entries({ start: "S", goal: "G" })) {
    const { X, Y } = placeOf(board, mark);
    set(part(name), { cx: X + 0.5, cy: Y + 0.5, r: Math.max(0.45, Math.max(width, height) / 25) });
  }
}

/** @type {(l: Level) => string} what a card says of its level */
function markOf(l) {
  const { best, helped, route } = progress(l);
  const { width, height } = sizeOf(l.board);
  if (!best) return route ? "begun" : `${width}×${height}`;
  const shortest = shortestOf(l);
  const verdict = shortest === best ? " ★ best" : shortest && `, can be ${shortest}`;
  return `✓ ${count(best, "throw")}${helped ? ", helped" : ""}${verdict || ""}`;
}

/** @type {(l: Level) => {element: HTMLElement, refresh: (l: Level) => void}} */
function cardOf({ id, pack }) {
  const { element, part } = fromTemplate("card");
  let drawn = "";
  const now = () => /** @type {Level} */ (library.level(id));
  element.dataset.id = id;
  onClick(part("open"), () => open(id, "play"));
  part("open").addEventListener("keydown", (event) => onCardKey(now(), event));
  for (const [name, action] of Object.entries(levelActions)) {
    // The next card slides under the pointer, so a double click would act on that too.
    onPress(part(name), () => action(now()));
  }
  onTyping(part("rename"), (title) => library.renameLevel(id, title));
  part("rename").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    part("open").focus();
  });
  onChoice(part("move"), () => {
    const packId = part("move").value;
    void perform(() => library.place(id, packId === "+" ? library.addPack("New pack") : packId), () => {
      say("shelf-message", `${library.nameOf(now())} is now in ${now().pack.name}.`, "");
      focusOn(`[data-id="${CSS.escape(id)}"] .open`);
    });
  });
  part("controls").hidden = pack.builtIn;

  /** @param {Level} l */
  function refresh(l) {
    const { best } = progress(l);
    if (drawn !== l.board) drawCard(part, l.board);
    drawn = l.board;
    part("name").textContent = l.title && l.title !== `Level ${l.number}` ? `${l.number}. ${l.title}` : library.nameOf(l);
    part("mark").textContent = markOf(l);
    element.classList.toggle("won", best > 0);
    element.classList.toggle("perfect", best > 0 && best === shortestOf(l));
    part("open").ariaCurrent = String(l === level());
    if (l.pack.builtIn) return;
    showName(part("rename"), l.title);
    if (document.activeElement === part("move")) return;
    const others = library.packs().filter((p) => !p.builtIn && p !== l.pack);
    part("move").replaceChildren(new Option("Move to…", ""), ...others.map((p) => new Option(p.name, p.id)), new Option("A new pack", "+"));
  }
  return { element, refresh };
}

/** @type {Record<string, (pack: Pack) => void>} by the class of its button */
const packActions = {
  blank: (pack) => {
    const add = () => library.addLevels(pack.id, [{ title: "", board: blankBoard }]);
    return perform(add, (id) => open(id, "edit"));
  },
  generate: (pack) => generateInto(pack.id),
  paste: (pack) => pasteInto(pack.id),
  copy: (pack) => perform(() => library.addLevels(library.addPack(`Copy of ${pack.name}`), pack.levels)),
  save: savePack,
  "delete-pack": (pack) => remove(() => library.removePack(pack.id), pack.name),
};

/** @type {(pack: Pack) => {element: HTMLElement, refresh: (pack: Pack) => void}} */
function sectionOf({ id, builtIn }) {
  const { element, part } = fromTemplate("pack");
  const refreshCards = keptInStep(part("cards"), (/** @type {Level} */ l) => l.id, cardOf);
  let unfolded = cardsAtOnce;
  const shown = () => Math.max(unfolded, level().pack.id === id ? level().number : 0);
  element.dataset.id = id;
  for (const only of element.querySelectorAll(builtIn ? ".own-only" : ".built-in-only")) only.setAttribute("hidden", "");
  onClick(part("more"), () => (unfolded = shown() + 4 * cardsAtOnce));
  for (const [name, action] of Object.entries(packActions)) {
    onPress(part(name), () => action(/** @type {Pack} */ (library.pack(id))));
  }
  onTyping(part("rename-pack"), (name) => library.renamePack(id, name));

  /** @param {Pack} pack */
  function refresh(pack) {
    part("pack-name").textContent = pack.name;
    part("won-count").textContent = `${pack.levels.filter((l) => progress(l).best).length} of ${pack.levels.length} won`;
    showName(part("rename-pack"), pack.name, "Levels");
    const unreadable = pack.unreadable.map((name) => `${name} cannot be read, and is left as it is.`);
    part("unreadable").textContent = unreadable.join(" ");
    part("save").disabled = pack.levels.length === 0;
    part("more").hidden = pack.levels.length <= shown();
    refreshCards(pack.levels.slice(0, shown()));
  }
  return { element, refresh };
}

const refreshPacks = keptInStep(find("packs", HTMLElement), (/** @type {Pack} */ pack) => pack.id, sectionOf);

export function render() {
  if (!dialog.element.open) return;
  refreshPacks(library.packs());
  button("undelete").hidden = deleted.length === 0;
  say("undelete", `Bring back ${deleted.at(-1)?.name}`);
}

if (setup.saved) say("kept-where", `Your packs and wins are kept in ${setup.saved.path}.`);

button("undelete").addEventListener("click", () => perform(() => deleted.at(-1)?.restore(), () => deleted.pop()));
onPress(button("add-pack"), () => perform(() => library.addPack("New pack"), (id) => {
  focusOn(`.pack[data-id="${id}"] .rename-pack`);
  /** @type {HTMLInputElement} */ (document.activeElement).select();
}));
onPress(button("export"), () => dialog.run("", async () => download("curling-export.json", backup.exported())));
button("import").addEventListener("click", () => input("import-file").click());
input("import-file").addEventListener("change", () => dialog.run("Reading…", async () => {
  const text = await input("import-file").files?.[0]?.text();
  input("import-file").value = ""; // so that the same file can be chosen again
  return text === undefined ? "" : backup.merge(text);
}));
