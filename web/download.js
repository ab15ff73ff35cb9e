// Follows the download of the wasm module, which index.html has already begun.

import { showProgress } from "./cover.js";
import { find } from "./dom.js";

/**
 * @template T
 * @param {(response: Response) => Promise<T>} compile Gets the module while it is still arriving.
 * @returns {Promise<{compiled: Promise<T>}>} Rejects only if the download itself failed.
 */
export async function downloadWasm(compile) {
  /** @type {Response} */
  const response = await Reflect.get(window, "wasmResponse");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const [toCompile, toCount] = response.body.tee();
  // Streaming needs this type, and not every host sends it.
  const compiled = compile(new Response(toCompile, { headers: { "Content-Type": "application/wasm" } }));
  // A broken download fails the compiler too, but the download is the cause to report.
  compiled.catch(() => {});
  await countBytes(toCount);
  return { compiled };
}

/** @param {ReadableStream<Uint8Array>} body */
async function countBytes(body) {
  // Content-Length is the compressed size, so the build writes the real one into the page.
  const expected = Number(find("meta[name=wasm]", HTMLMetaElement).dataset.bytes);
  const reader = body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    showProgress(received / expected);
  }
  if (received !== expected) throw new Error(`${received} bytes came, not ${expected}`);
}
