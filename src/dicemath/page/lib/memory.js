// What this browser remembers: names, settings and half-typed answers. Storage may be off or
// full, and nothing depends on it.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`dicemath.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Goes through all that is remembered, as the reviver of `JSON.parse` does: a value that is turned
 * into `undefined` is forgotten.
 * @param {(key: string, value: any) => unknown} change
 */
export function revise(change) {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith("dicemath."))) {
      const stored = `{${JSON.stringify(key)}: ${localStorage.getItem(key)}}`;
      const { [key]: revised } = JSON.parse(stored, change);
      if (revised === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(revised));
    }
  } catch {}
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`dicemath.${key}`, JSON.stringify(value));
  } catch {}
}
