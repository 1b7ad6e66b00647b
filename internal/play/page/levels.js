// The list of levels.

import { sizeOf } from "./board.js";
import { button, find } from "./dom.js";

const ranks = ["easy", "medium", "hard", "very hard"];

export class Levels {
  #list = find("level", HTMLSelectElement);
  #own = new Option("Your own board", "");
  #choose;

  /**
   * @param {string[]} file
   * @param {string[]} ladder
   * @param {(board: string) => void} choose
   */
  constructor(file, ladder, choose) {
    this.#choose = choose;
    this.#own.hidden = this.#own.disabled = true;
    this.#list.append(this.#own);
    this.add("From the file", file, (i) => `Board ${i + 1}`);
    this.add("Ladder", ladder, (i) => `Level ${i + 1} · ${ranks[Math.floor((i * ranks.length) / ladder.length)]}`);
    this.#list.addEventListener("change", () => choose(this.#list.value));
    for (const [id, by] of Object.entries({ previous: -1, next: 1, onward: 1 })) {
      button(id).addEventListener("click", () => this.#step(by));
    }
  }

  get first() {
    return this.#list.options[1].value;
  }

  get hasNext() {
    return this.#list.selectedIndex < this.#list.length - 1;
  }

  /** @type {(title: string, boards: string[], name: (i: number) => string) => void} */
  add(title, boards, name) {
    if (boards.length === 0) return;
    const group = this.#list.appendChild(document.createElement("optgroup"));
    group.label = title;
    for (const [i, board] of boards.entries()) {
      const { width, height } = sizeOf(board);
      group.append(new Option(`${name(i)} · ${width}×${height}`, board));
    }
  }

  /**
   * Selects the level that a board is, if it is one.
   * @param {string} board
   */
  mark(board) {
    if (this.#list.value !== board) this.#list.value = board;
    if (this.#list.selectedIndex < 0) this.#own.selected = true;
    button("previous").disabled = this.#list.selectedIndex <= 1;
    button("next").disabled = !this.hasNext;
  }

  /** @param {number} by */
  #step(by) {
    this.#list.selectedIndex += by;
    this.#choose(this.#list.value);
  }
}
