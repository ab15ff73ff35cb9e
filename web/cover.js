// The message that covers the canvas while it loads, and when it cannot run.

import { flushAddress } from "./address.js";
import { find } from "./dom.js";

const cover = find("#cover", HTMLElement);
const message = find("#message", HTMLElement);
const progress = find("#progress", HTMLProgressElement);
const rescue = find("#rescue", HTMLElement);

/** @param {string} text */
export function showWaiting(text) {
  message.textContent = text;
  cover.hidden = false;
}

/** @param {string} text */
export function showFailure(text) {
  flushAddress();
  showWaiting(text);
  find("#link", HTMLInputElement).value = location.href;
  progress.hidden = true;
  rescue.hidden = false;
}

export function uncover() {
  if (rescue.hidden && !cover.hidden) cover.hidden = true;
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function downloadWasm() {
  const source = find("meta[name=wasm]", HTMLMetaElement);
  const response = await fetch(source.content);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  // Content-Length is the compressed size, so the build writes the real one into the page.
  const bytes = new Uint8Array(Number(source.dataset.bytes));
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (received + chunk.value.length <= bytes.length) bytes.set(chunk.value, received);
    received += chunk.value.length;
    progress.value = received / bytes.length;
  }
  if (received !== bytes.length) throw new Error(`${received} bytes came, not ${bytes.length}`);
  return bytes;
}
