// Loads the sounds when the first one is wanted, so that start-up does not wait for them.

let hasBeenTouched = false;
for (const type of ["click", "keydown"]) {
  const note = () => {
    hasBeenTouched = true;
  };
  addEventListener(type, note, { capture: true, once: true });
}

// Returns a function that plays a sound by its name. `load` resolves to the module sounds.js.
export function createSoundPlayer(load) {
  let loading;
  return async (name) => {
    if (!hasBeenTouched) return; // Browsers refuse sound until then.
    try {
      loading ??= load();
      const sounds = await loading;
      setTimeout(sounds.play, 0, name); // The move is painted first.
    } catch {
      loading = null; // The game goes on in silence, and the next sound tries again.
    }
  };
}
