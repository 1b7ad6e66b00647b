// The address's fragment. People keep these links, so version 1 must always
// open; docs/formats.md describes it.

/** @typedef {{board: string, route: string, mode: "play" | "edit"}} Place */

/** @param {Place} place */
export function toFragment({ board, route, mode }) {
  const rows = board.trim().replaceAll(".", "o").replaceAll("#", "x").replaceAll("\n", "-");
  return `#${new URLSearchParams({ v: "1", board: rows, ...(route && { route }), ...(mode === "edit" && { mode }) })}`;
}

/**
 * The board that it returns is still to be checked by the reader.
 * @param {string} fragment
 * @returns {Place}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const rows = fields.get("board");
  if (fields.get("v") !== "1" || !rows) throw new Error("it is damaged, or from a newer version of curling");
  return {
    board: rows.replaceAll("o", ".").replaceAll("x", "#").replaceAll("-", "\n"),
    route: fields.get("route") ?? "",
    mode: fields.get("mode") === "edit" ? "edit" : "play",
  };
}
