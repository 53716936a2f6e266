// Fetches the game, with its progress, and starts it.

import { listen, show_failure } from "./browser.js";
import start from "./transwarp.js";

// The build fills this in. A server's own figure is for the compressed file.
const GAME_BYTES = __GAME_BYTES__;

function withProgress(response) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const [bar, status] = [document.querySelector("progress"), document.querySelector("#status")];
  let loaded = 0;
  const count = (chunk, output) => {
    loaded += chunk.length;
    bar.value = loaded / GAME_BYTES;
    status.textContent = loaded < GAME_BYTES ? `Loading the game: ${Math.floor(100 * bar.value)}%` : "Starting…";
    output.enqueue(chunk);
  };
  const body = response.body.pipeThrough(new TransformStream({ transform: count }));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

if (!document.createElement("canvas").getContext("webgl2")) {
  show_failure("Transwarp needs WebGL2, which this browser lacks or has turned off.\nTry another browser, or turn on hardware acceleration in its settings.");
} else {
  try {
    listen();
    await start({ module_or_path: withProgress(await fetch("transwarp_bg.wasm")) });
    // It is only for a later visit, so a browser that refuses it can still play.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  } catch (error) {
    show_failure(`Transwarp could not be loaded: ${error.message}.\nCheck your connection, and reload the page.`);
  }
}
