// How a request travels when curling play serves the page.

export const offline = "The server does not answer. Is curling play still running?";

/** @type {(path: string, body: string, signal?: AbortSignal) => Promise<string>} */
export async function post(path, body, signal) {
  let response, text;
  try {
    response = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new Error(offline);
  }
  if (!response.ok) {
    throw new Error(`The server failed (status ${response.status}). Try again, or start curling play anew.`);
  }
  if (!text.startsWith("{")) throw new Error("Another program answers on this port. Is curling play still running?");
  return text;
}

/** @type {import("./api.js").Carrier} */
export const carry = (name, body, _searches, signal) => post(`api/${name}`, body, signal);
