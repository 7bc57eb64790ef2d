// The browser's local storage, which may be full, or denied to a frame. Nothing here throws.

function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const keys = () => attempt(() => Object.keys(localStorage), []);
export const read = (key) => attempt(() => localStorage.getItem(key), null);
export const readJson = (key) => attempt(() => JSON.parse(read(key)), null);
export const remove = (key) => attempt(() => localStorage.removeItem(key));

// Gives whether it was stored.
export const write = (key, text) => attempt(() => localStorage.setItem(key, text) ?? true, false);
