// Starts the page, and draws what both modes share.

import "./setup.js";
import * as address from "./address.js";
import * as answers from "./answers.js";
import { prefer, preference, stored } from "./browserstore.js";
import { button, find, say } from "./dom.js";
import * as editor from "./editor.js";
import * as editorView from "./editorview.js";
import "./focus.js";
import * as gameView from "./gameview.js";
import "./gestures.js";
import "./keys.js";
import * as library from "./library.js";
import "./mend.js";
import { oldRecord } from "./migrate.js";
import "./newlevel.js";
import { progress } from "./progress.js";
import * as rink from "./rink.js";
import { isOneFile } from "./setup.js";
import "./share.js";
import * as shelf from "./shelf.js";
import { isDeleted, level, neighbour, passing, show, state, update, watch } from "./state.js";
import * as storage from "./storage.js";

const modes = /** @type {const} */ (["play", "edit"]);
const steps = /** @type {const} */ ([["previous", -1], ["next", 1]]);

for (const mode of modes) {
  button(`mode-${mode}`).addEventListener("click", () => {
    editor.endStroke();
    const correction = mode === "edit" && library.correctionOf(level());
    if (correction) show(correction.id, mode);
    else update({ ...passing, justOpened: true, mode });
    rink.focus();
  });
}
for (const [id, by] of steps) button(id).addEventListener("click", () => show((neighbour(by) ?? level()).id));

const rules = find("rules", HTMLDetailsElement);
const cramped = matchMedia("(max-height: 600px)"); // the board needs the room
rules.open = !((preference("rules") ?? oldRecord("rules"))?.folded ?? cramped.matches);
rules.querySelector("summary")?.addEventListener("click", () => prefer("rules", { folded: rules.open }));

// The first win shows that the rules are known. On a small screen every win needs their room.
let wasWon = false;
watch(() => {
  const isWon = answers.played.value?.state === "won" && !state.justOpened;
  const isNewWin = isWon && !wasWon;
  wasWon = isWon;
  if (!isNewWin || (preference("rules") && !cramped.matches)) return;
  rules.open = false;
  prefer("rules", { folded: true });
});

button("dismiss").addEventListener("click", () => {
  update({ problem: "" });
  answers.retry();
});

function render() {
  const l = level();
  document.body.dataset.mode = state.mode;
  document.title = `${library.nameOf(l)} · Curling 2.0`;
  for (const mode of modes) button(`mode-${mode}`).ariaPressed = String(mode === state.mode);
  for (const [id, by] of steps) button(id).disabled = !neighbour(by);
  say("level-name", library.nameOf(l));
  say("level-place", `${l.pack.name} · ${l.number} of ${l.pack.levels.length}${progress(l).best ? " · won" : ""}`);

  const problem = state.problem || answers.failure();
  say("problem", problem);
  say("dismiss", answers.failure() ? "Try again" : "Dismiss");
  find("trouble", HTMLElement).hidden = !problem;
  const deleted = isDeleted() && !problem ? "This level was deleted in another page. Open another from the list." : "";
  say("storage", storage.trouble() || deleted);

  (state.mode === "play" ? gameView : editorView).render();
  shelf.render();
  address.follow();
}

// A browser saves a second download as game(1).html, and Firefox gives each file a storage of its own.
const isSecondDownload = isOneFile && /(\(\d+\)|-\d)\.html?$/i.test(location.pathname);
if (isSecondDownload && location.protocol === "file:" && stored("curling/").length === 0) {
  update({
    problem: "This file has no wins yet. If you won levels in an earlier copy, this browser keeps them with that " +
      "file's name: save this one over it, or use Export all there and Import here, in the list of levels.",
  });
}

watch(render);
void address.start();
update({});
