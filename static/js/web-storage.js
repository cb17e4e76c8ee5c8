// Reads and writes the start-up script's values in `localStorage` or `sessionStorage`.
// Whatever it writes is safe to lose.

// Returns the JSON value stored under a name: null if there is none, and {} if it is damaged.
export function readStored(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`hearts.${name}`));
  } catch (error) {
    return error instanceof SyntaxError ? {} : null;
  }
}

// Stores a value as JSON under a name, or removes it if the value is null.
export function writeStored(storage, name, value) {
  try {
    if (value === null) window[storage].removeItem(`hearts.${name}`);
    else window[storage].setItem(`hearts.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}
