// The scene in the address bar.

import { throttled } from "./dom.js";

/** Browsers throttle or throw after about a hundred quick history writes. */
const WRITE_GAP_MS = 500;

/** @type {string | null} */
let unwritten = null;

export const pageAddress = () => location.href.replace(/[?#].*/s, "");

export const linkInAddress = () => location.hash || location.search;

export function flushLink() {
  if (unwritten === null) return;
  try {
    history.replaceState(null, "", `${location.href.replace(/#.*/s, "")}#${unwritten}`);
  } catch {
    // A sandboxed frame may not touch its history. Share still shows the link.
  }
  unwritten = null;
}

const flushSoon = throttled(WRITE_GAP_MS, flushLink);

/** @param {string} text */
export function keepLink(text) {
  unwritten = text;
  flushSoon();
}

/** @param {(link: string) => void} follow */
export function watchAddress(follow) {
  addEventListener("hashchange", () => {
    unwritten = null;
    follow(linkInAddress());
  });
  addEventListener("beforeunload", flushLink);
}
