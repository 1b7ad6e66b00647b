// A control that has the focus may be hidden, disabled or removed. The focus then goes
// to the board, or stays in the dialog that is open, and never falls to the body.

import * as rink from "./rink.js";

/** @type {Element | undefined} */
let focused;
addEventListener("focusin", ({ target }) => (focused = target instanceof Element ? target : undefined));

new MutationObserver(() => {
  if (!focused || (document.activeElement !== focused && document.activeElement !== document.body)) return;
  if (focused.getClientRects().length > 0 && !focused.matches(":disabled")) return;
  const closer = [...document.querySelectorAll("dialog[open] [data-close]")].at(-1);
  if (closer instanceof HTMLElement) closer.focus();
  else rink.focus();
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open", "data-mode"] });
