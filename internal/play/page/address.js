// The address. People keep these links, so version 1 must always open;
// docs/formats.md describes it. Each entry of the history also holds its level's id.
// The address bar never has a route, so passing it on gives nothing away.

import * as api from "./api.js";
import { isRefused, stored } from "./browserstore.js";
import { messageOf } from "./dom.js";
import { noteThrowsFromElsewhere } from "./help.js";
import * as library from "./library.js";
import { canBringBack, hasGame, keep, progress, replace } from "./progress.js";
import { level, route as routeShown, show, state, update } from "./state.js";
import { act } from "./storage.js";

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

/** @type {(route: string, mode: Link["mode"]) => string} */
const fragmentWith = (route, mode) => toFragment({ board: level().board, title: level().pack.builtIn ? "" : level().title, route, mode });

const present = () => fragmentWith("", state.mode);

/** @param {boolean} withPosition */
export const linkToLevel = (withPosition) => location.href.split("#")[0] + fragmentWith(withPosition ? routeShown() : "", "play");

/** What the address stands for. A link that did not open stays there until that changes. */
let written = { id: "", fragment: "", route: "" };
let opening = 1; // links being opened, counting the first

/** Brings the address up to date. Another level gets an entry of its own, for Back. */
export function follow() {
  const now = { id: level().id, fragment: present(), route: progress(level()).route };
  if (opening > 0 || (now.id === written.id && now.fragment === written.fragment && now.route === written.route)) return;
  try {
    history[written.id && written.id !== now.id ? "pushState" : "replaceState"](now, "", now.fragment);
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
  const hasRoute = link.mode === "play" && link.route !== "";
  let own = "";
  await act(() => {
    const known = [library.level(state.id), ...library.levels()].find((l) => l?.board === board);
    const l = known ?? library.existingLevel(library.addLevels(library.ownPack, [{ title: link.title, board }]));
    own = progress(l).route;
    if (hasRoute) {
      replace(l, game.route);
      noteThrowsFromElsewhere(l, own);
    }
    return l.id;
  }, (id) => {
    show(id, link.mode);
    if (hasRoute) update({ justOpened: false });
  });
  if (hasRoute && canBringBack(level()) && (await api.replay(board, own)).state !== "won") {
    update({ remark: "This is the link's position. Undo brings back your own game." });
  }
  if (game.refused) {
    const made = game.route.length;
    update({ problem: `The link's route is played only up to throw ${made}. Throw ${made + 1} is not legal: ${game.refused}.` });
  }
}

// If the browser has dropped its storage, an entry's level is gone though nobody deleted it.
const storedBefore = () => stored("curling/").length > 0;

/**
 * Returns the level of an entry of the history. A built-in one gets another id when its game changes.
 * @type {(entry: {id: string, fragment: string}) => library.Level | undefined}
 */
function levelOf({ id, fragment }) {
  const picture = `${fromFragment(fragment).board}\n`;
  const alike = library.levels().filter((l) => l.board === picture);
  return library.level(id) ?? alike.find((l) => l.pack.builtIn) ?? alike[0];
}

async function open() {
  const fragment = location.hash;
  const entry = history.state?.fragment === fragment ? history.state : undefined;
  const visited = entry && levelOf(entry);
  written = { id: "", fragment: "", route: "" };
  try {
    if (visited) {
      if (visited !== level()) show(visited.id);
      update({ mode: fromFragment(fragment).mode, playback: null });
    } else if (entry && storedBefore()) {
      const wasBuiltIn = String(entry.id).includes("/");
      update({ problem: wasBuiltIn ? "This game has changed, and no longer has that level." : "That level was deleted." });
    } else if (fragment) {
      await openLink(fragment);
    }
    if (entry?.route && !hasGame(level()) && (visited || isRefused)) { // nothing could be stored
      const { id } = level();
      await act(() => keep(library.existingLevel(id), { route: entry.route }));
    }
  } catch (error) {
    written = { id: level().id, fragment: present(), route: "" };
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
