// The start-up script's notes in `localStorage` or `sessionStorage`. All of them are safe to lose.

export function read(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`hearts.${name}`));
  } catch (error) {
    return error instanceof SyntaxError ? {} : null; // Damaged is not the same as absent.
  }
}

// Null removes it.
export function write(storage, name, value) {
  try {
    if (value === null) window[storage].removeItem(`hearts.${name}`);
    else window[storage].setItem(`hearts.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}
