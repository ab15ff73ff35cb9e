// Pasting without Ctrl+V, which a phone does not have.

/** @import { Lab } from "./yawlab.js" */

/**
 * @param {Lab} lab
 * @returns {() => Promise<void>} Reads the clipboard, for a Paste button.
 */
export function acceptPastes(lab) {
  // A phone keyboard's clipboard types its text. eframe takes typing through a one-line input, which joins the lines.
  addEventListener(
    "beforeinput",
    (event) => {
      const isForCanvas = event.target instanceof Element && event.target.matches("#stage input");
      if (!isForCanvas || !event.data?.trim() || !/[\r\n]/.test(event.data)) return;
      event.preventDefault();
      lab.paste(event.data);
    },
    true,
  );
  return async () => {
    try {
      lab.paste(await navigator.clipboard.readText());
    } catch {
      // Plain HTTP has no clipboard, and the user or a frame's host may refuse it.
      lab.pasteRefused();
    }
  };
}
