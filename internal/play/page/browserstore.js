// The browser's own storage, which may be full, or refused altogether.

/**
 * A record that cannot be read is left where it is, and passed over.
 * @type {(text: string | null) => unknown}
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns what the browser has under a prefix, or undefined if it refuses.
 * @type {(prefix: string) => [string, any][] | undefined}
 */
export function stored(prefix) {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => [key.slice(prefix.length), parsed(text)]);
  } catch {
    return undefined;
  }
}

/**
 * Stores a record, or deletes it if that is undefined. Reports whether it fitted.
 * @type {(key: string, record: unknown) => boolean}
 */
export function store(key, record) {
  try {
    if (record === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}
