// The address. People keep these links, so version 1 must always open;
// docs/formats.md describes it. Each entry of the history also holds its level's id.

import * as api from "./api.js";
import { messageOf } from "./dom.js";
import * as library from "./library.js";
import { level, show, state, update } from "./state.js";

/** @typedef {{board: string, title: string, route: string, mode: "play" | "edit"}} Link */

/** @param {Link} link */
function toFragment({ board, title, route, mode }) {
  const rows = board.trim().replaceAll(".", "o").replaceAll("#", "x").replaceAll("\n", "-");
  return `#${new URLSearchParams({ v: "1", ...(title && { title }), board: rows, ...(route && { route }), ...(mode === "edit" && { mode }) })}`;
}

/**
 * The board that it returns is still to be checked by the reader.
 * @type {(fragment: string) => Link}
 */
function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const rows = fields.get("board");
  if (fields.get("v") !== "1" || !rows) throw new Error("it is damaged, or from a newer version of curling");
  return {
    board: rows.replaceAll("o", ".").replaceAll("x", "#").replaceAll("-", "\n"),
    title: (fields.get("title") ?? "").slice(0, 200),
    route: fields.get("route") ?? "",
    mode: fields.get("mode") === "edit" ? "edit" : "play",
  };
}

function present() {
  const l = level();
  return toFragment({ board: l.board, title: l.pack.kind === "given" ? "" : l.title, route: library.progress(l).route, mode: state.mode });
}

/** What the address stands for. A link that did not open stays there until that changes. */
let written = { id: "", fragment: "" };
let opening = 1; // links being opened, counting the first

/** Brings the address up to date. Another level gets an entry of its own, for Back. */
export function follow() {
  const now = { id: level().id, fragment: present() };
  if (opening > 0 || (now.id === written.id && now.fragment === written.fragment)) return;
  try {
    history[written.id && written.id !== now.id ? "pushState" : "replaceState"]({ id: now.id, fragment: now.fragment }, "", now.fragment);
    written = now;
  } catch {
    // Some browsers ration these calls. The next change tries again.
  }
}

/** @param {string} fragment */
async function openLink(fragment) {
  const link = fromFragment(fragment);
  const [{ board }] = (await api.read(link.board)).levels;
  const game = await api.replay(board, link.route);
  if (location.hash !== fragment) return;
  const known = [level(), ...library.levels()].find((l) => l.board === board);
  show(known?.id ?? library.addBoard("own", { title: link.title, board }), link.mode);
  if (game.route) library.keepProgress(level(), game.route, false);
  if (game.refused) {
    const made = game.route.length;
    update({ problem: `The link's route is played only up to throw ${made}. Throw ${made + 1} is not legal: ${game.refused}.` });
  }
}

async function open() {
  const fragment = location.hash;
  const visited = history.state?.fragment === fragment && library.level(history.state.id);
  written = { id: "", fragment: "" };
  try {
    if (visited) {
      const { mode, route } = fromFragment(fragment);
      if (visited !== level()) show(visited.id);
      update({ mode, playback: null });
      if (route && !library.hasProgress(visited)) library.keepProgress(visited, route, false); // nothing could be stored
    } else if (fragment) {
      await openLink(fragment);
    }
  } catch (error) {
    written = { id: level().id, fragment: present() };
    update({ problem: `This link does not open: ${messageOf(error)}` });
  } finally {
    opening--;
    update({});
  }
}

export function start() {
  addEventListener("popstate", () => {
    opening++;
    void open();
  });
  return open();
}
