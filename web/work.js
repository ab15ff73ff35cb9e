// Keeps what the user pasted, answered and can undo in the tab's storage, since the address must not hold it.

import { throttled } from "./dom.js";
import { writeWork } from "./storage.js";

/** @import { Lab } from "./yawlab.js" */

const WRITE_GAP_MS = 2000;
/** In bytes, tried in turn. Most browsers store five million letters for a tab, and Safari half that. */
const ROOMS = [4_500_000, 2_000_000, 200_000];

/**
 * @param {Lab} lab
 * @returns {boolean} Whether a reload would bring all of the work back.
 */
function keep(lab) {
  for (const room of ROOMS) {
    try {
      return lab.keepWork(room, writeWork);
    } catch {
      // Full or blocked. Less may fit.
    }
  }
  return !lab.hasWorkToKeep();
}

/**
 * @param {Lab} lab
 * @returns {() => void} Call after each edit, so that a crash loses little.
 */
export function keepWorkInTab(lab) {
  function keepNow() {
    lab.finishTyping();
    return keep(lab);
  }
  // The browser then asks whether to leave.
  addEventListener("beforeunload", (event) => keepNow() || event.preventDefault());
  addEventListener("pagehide", keepNow);
  // A phone may end a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && keep(lab));
  return throttled(WRITE_GAP_MS, () => keep(lab));
}
