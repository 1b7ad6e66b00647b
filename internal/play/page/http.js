// How a request travels when curling play serves the page.

export const offline = "The server does not answer. Is curling play still running?";

/** @type {import("./api.js").Carrier} */
export async function carry(name, body, _searches, signal) {
  try {
    const response = await fetch(`api/${name}`, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
    return await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new Error(offline);
  }
}
