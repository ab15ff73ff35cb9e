// The message that covers the canvas while it loads, and when it cannot run.

import { flushAddress } from "./address.js";
import { find } from "./dom.js";

const PROGRESS_STEPS = 16;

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

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  // In steps, because each repaint takes time from the compiler.
  const stepped = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
  if (progress.position !== stepped) progress.value = stepped;
}
