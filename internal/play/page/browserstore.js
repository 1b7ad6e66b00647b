// The browser's own storage, which may be full, or refused altogether.

export const version = 2;
export const prefix = `curling/${version}/`;

export const isRefused = (() => {
  try {
    return !localStorage;
  } catch {
    return true;
  }
})();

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
 * Returns what the browser has whose keys begin alike, by the rest of the key.
 * @type {(beginning: string) => [string, any][]}
 */
export function stored(beginning) {
  return Object.entries(isRefused ? {} : localStorage)
    .filter(([key]) => key.startsWith(beginning))
    .map(([key, text]) => [key.slice(beginning.length), parsed(text)]);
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

/**
 * Returns something that belongs to this browser and not to the work, such as the level last shown.
 * @type {(key: string) => any}
 */
export const preference = (key) => (isRefused ? undefined : parsed(localStorage.getItem(prefix + key)));

/** @type {(key: string, value: unknown) => boolean} */
export const prefer = (key, value) => store(prefix + key, value);
