// Makes the image of Python's memory in a spare interpreter, which never sees the player's data.
// It runs as a worker, and replies whether the image has been stored.
import { writeImage } from "./memory-image.js";
import { startPyodide } from "./python-runtime.js";

async function makeAndStore({ files, lock, place }) {
  // The snapshot options are private to Pyodide, so they depend on its pinned version.
  const pyodide = await startPyodide(files, lock, { _makeSnapshot: true });
  pyodide.runPython("from hearts.web.memory_image import prepare; prepare(); del prepare");
  await writeImage(place, pyodide.makeMemorySnapshot());
}

addEventListener("message", async ({ data }) => {
  try {
    await makeAndStore(data);
    postMessage(true);
  } catch (error) {
    console.warn(`Hearts could not store its memory image: ${error}`);
    postMessage(false);
  }
});
