// Ties the modes, the levels and the address together.

import * as api from "./api.js";
import { setUpKeeping, setUpNewLevel } from "./dialogs.js";
import { button, complain, say } from "./dom.js";
import { Editor } from "./editor.js";
import { Game } from "./game.js";
import { Levels } from "./levels.js";
import { fromFragment, toFragment } from "./link.js";
import * as rink from "./rink.js";

/** @typedef {import("./link.js").Place} Place */

const { file, ladder, limit } = await api.levels().catch((error) => {
  complain(error);
  throw error;
});
const levels = new Levels(file, ladder, visit);
/** @type {Place} */
let place = { board: levels.first, route: "", mode: "play" };
let badLink = false; // it stays in the address until the user does something

const modes = {
  play: new Game(limit, (route, won) => {
    if (route !== place.route) update({ route });
    button("onward").hidden = !won || !levels.hasNext;
  }),
  edit: new Editor(limit, (board) => update({ board, route: board === place.board ? place.route : "" })),
};

/** @param {Partial<Place>} change */
function update(change) {
  place = { ...place, ...change };
  levels.mark(place.board);
  if (badLink) return;
  say("problem", "");
  history.replaceState(null, "", toFragment(place));
}

/** @param {Partial<Place>} change */
function enter(change) {
  modes[place.mode].close();
  update(change);
  document.body.dataset.mode = place.mode;
  for (const mode of Object.keys(modes)) button(`mode-${mode}`).ariaPressed = String(mode === place.mode);
  modes[place.mode].open(place.board, place.route);
}

/**
 * Goes to another board. The browser's Back button returns to the present one.
 * @param {string} board
 */
function visit(board) {
  history.pushState(null, "");
  enter({ board, route: "" });
}

async function followAddress() {
  const fragment = location.hash;
  try {
    const linked = fragment ? fromFragment(fragment) : place;
    const [board] = await api.read(linked.board);
    if (location.hash === fragment) enter({ ...linked, board });
  } catch (error) {
    badLink = true;
    enter({});
    badLink = false;
    say("problem", `This link does not open: ${error instanceof Error ? error.message : error}`);
  }
}

let made = 0;
setUpNewLevel(limit, (boards) => {
  levels.add("New", boards, () => `New level ${++made}`);
  visit(boards[0]);
});
setUpKeeping(() => place.board, (boards) => {
  levels.add("Pasted", boards, (i) => `Pasted ${i + 1}`);
  visit(boards[0]);
});
button("mode-play").addEventListener("click", () => enter({ mode: "play" }));
button("mode-edit").addEventListener("click", () => enter({ mode: "edit" }));
button("onward").addEventListener("click", () => rink.element.focus({ preventScroll: true }));

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const typing = document.querySelector("dialog[open], input:focus, select:focus");
  const browsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  if (!typing && !browsers && modes[place.mode].key(key)) event.preventDefault();
});
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
  rink.element.addEventListener(type, (event) => {
    if (!event.isPrimary || event.button > 0) return;
    if (type === "pointerdown") rink.element.setPointerCapture(event.pointerId);
    modes[place.mode].pointer(event);
  });
}
addEventListener("hashchange", followAddress);
await followAddress();
