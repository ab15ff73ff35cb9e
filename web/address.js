// The scene in the address bar, and the browser's history.

import { throttled } from "./dom.js";
import { lastEntry, rememberLastEntry, stashScene, takeStashedScene } from "./storage.js";
import { Lab } from "./yawlab.js";

/** Browsers throttle or throw after about a hundred quick history writes. */
const WRITE_GAP_MS = 500;

const newId = () => Math.random().toString(36).slice(2);

/** The `history.state` of the current entry. Entries that show one scene in different modes share `scene`. */
let ids = { scene: newId(), entry: newId() };
/** The address as it was last written or followed. If it differs now, something else changed it. */
let knownHash = "";
/** @type {string | null} The text that waits for the next write. */
let pending = null;
/** @type {string | null} The scene that the address loaded, until the first edit. */
let unedited = null;

export const pageAddress = () => location.href.replace(/[?#].*/s, "");

const linkInAddress = () => location.search + location.hash;

/** A link may have come in the query, and then that goes, with whatever it brought. */
const addressBeforeScene = () =>
  pageAddress() + (Lab.suitsTheAddress(location.search) ? location.search : "");

/**
 * @param {"pushState" | "replaceState"} method
 * @param {string | null} text Null keeps the address and writes only the ids.
 */
function write(method, text) {
  try {
    history[method](ids, "", text === null ? null : `${addressBeforeScene()}#${text}`);
  } catch {
    // A sandboxed frame may not touch its history. Share still shows the link.
  }
  knownHash = location.hash;
}

/** A new address is announced some time after it is set, and must not be overwritten meanwhile. */
const mayWrite = () => location.hash === knownHash;

export function flushAddress() {
  if (pending !== null && mayWrite()) write("replaceState", pending);
  pending = null;
}

const flushSoon = throttled(WRITE_GAP_MS, flushAddress);

/** @param {string} text */
export function replaceAddress(text) {
  pending = text;
  unedited = null;
  flushSoon();
}

/** @param {string} text */
export function pushAddress(text) {
  // The entry that is left may hold a link that was refused, which Back could not return to.
  pending ??= unedited;
  flushAddress();
  if (!mayWrite()) return;
  ids = { ...ids, entry: newId() };
  unedited = null;
  write("pushState", text);
}

/**
 * Takes over the history entry that the browser is on.
 * @param {string} scene The id of the scene that it belongs to from now on.
 * @param {string | null} [lostEntry] The entry's id, in case it has none.
 * @returns {string} Its link, with any edits that were not yet in the address when it was left.
 */
function enter(scene, lostEntry) {
  ids = { scene, entry: history.state?.entry ?? lostEntry ?? newId() };
  pending = null;
  const stashed = takeStashedScene(ids.entry);
  write("replaceState", stashed);
  return stashed === null ? linkInAddress() : `#${stashed}`;
}

/** Call once. After a reload the entries around this one still belong to its scene. */
export function startingLink() {
  // Chromium drops `history.state` if it was written while a reload was already under way.
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  return enter(history.state?.scene ?? newId(), isReload ? lastEntry() : null);
}

/** @param {Lab} lab */
export function watchAddress(lab) {
  // By the time that the page hears of a reload or of Back, it is too late to write to the entry.
  function stashEdits() {
    lab.finishTyping();
    const text = lab.addressText();
    if (text !== unedited) stashScene(ids.entry, text);
  }
  function follow() {
    if (location.hash === knownHash && history.state?.entry === ids.entry) return;
    stashEdits();
    if (history.state?.scene === ids.scene) {
      lab.returnTo(enter(ids.scene));
    } else {
      lab.followAddress(enter(newId()));
      unedited = lab.addressText();
    }
  }
  unedited = lab.addressText();
  if (!Lab.suitsTheAddress(linkInAddress())) write("replaceState", unedited);
  // Browsers send one or both, in either order.
  addEventListener("popstate", follow);
  addEventListener("hashchange", follow);
  addEventListener("pagehide", () => {
    rememberLastEntry(ids.entry);
    if (mayWrite()) stashEdits();
  });
}
