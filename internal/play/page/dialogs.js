// The two dialogs: making a level, and pasting or saving boards.

import * as api from "./api.js";
import { button, complain, find, input, say } from "./dom.js";

/**
 * @param {string} name
 * @param {() => Promise<void>} submit closes the dialog if it succeeds
 */
function dialog(name, submit) {
  const element = find(`${name}-dialog`, HTMLDialogElement);
  button(`open-${name}`).addEventListener("click", () => {
    say(`${name}-message`, "");
    element.showModal();
  });
  element.querySelector("[data-close]")?.addEventListener("click", () => element.close());
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit().then(() => element.close(), (error) => complain(error, `${name}-message`));
  });
  return element;
}

/**
 * @param {number} limit
 * @param {(boards: string[]) => void} made
 */
export function setUpNewLevel(limit, made) {
  const [width, height, throws] = [input("new-width"), input("new-height"), input("new-throws")];
  const difficulty = find("new-difficulty", HTMLSelectElement); // throws for each row and column
  const suggest = () => {
    const wanted = Math.round((width.valueAsNumber + height.valueAsNumber) * Number(difficulty.value));
    const reachable = Math.floor((width.valueAsNumber * height.valueAsNumber) / 3);
    throws.valueAsNumber = Math.max(1, Math.min(wanted, reachable, limit || Infinity));
  };
  for (const field of [width, height, difficulty]) field.addEventListener("input", suggest);
  suggest();

  const search = new api.Latest();
  dialog("new", async () => {
    say("new-message", "Searching…", "");
    made(await api.generate(width.valueAsNumber, height.valueAsNumber, throws.valueAsNumber, search.renew()));
  }).addEventListener("close", () => search.renew());
}

/**
 * @param {() => string} present returns the present board
 * @param {(boards: string[]) => void} pasted
 */
export function setUpKeeping(present, pasted) {
  dialog("keep", async () => pasted(await api.read(find("pasted", HTMLTextAreaElement).value)));
  for (const download of find("downloads", HTMLElement).querySelectorAll("button")) {
    const { format = "", file = "" } = download.dataset;
    download.addEventListener("click", () => {
      api.exported(present(), format).then((text) => save(file, text), (error) => complain(error, "keep-message"));
    });
  }
}

/** @type {(name: string, text: string) => void} */
function save(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
