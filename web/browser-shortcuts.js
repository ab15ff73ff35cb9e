// Keeps Back, Forward and the page's zoom for the browser. eframe would take their keys and the wheel.

import { canvas } from "./dom.js";

/** A trackpad's pinch arrives as Ctrl and the wheel too, in steps smaller than this. */
const WHEEL_NOTCH = 50;

/** @param {KeyboardEvent} event */
function isBackOrForward({ key, altKey, metaKey, target }) {
  const isArrow = key === "ArrowLeft" || key === "ArrowRight";
  // In a text field on a Mac, these keys move the caret.
  if (target !== canvas()) return altKey && isArrow && !/Mac|iP/.test(navigator.platform);
  return (altKey && isArrow) || (metaKey && (isArrow || key === "[" || key === "]"));
}

export function leaveShortcutsToBrowser() {
  /** Stopping an event on its way down keeps it from eframe and leaves its default alone. */
  const early = { capture: true, passive: true };
  addEventListener("keydown", (event) => isBackOrForward(event) && event.stopPropagation(), early);

  let ctrlIsDown = false;
  /** @param {KeyboardEvent | PointerEvent} event */
  const noteCtrl = (event) => {
    ctrlIsDown = event.ctrlKey;
  };
  for (const type of /** @type {const} */ (["keydown", "keyup", "pointermove"])) {
    addEventListener(type, noteCtrl, early);
  }
  /** @param {WheelEvent} event */
  const isPinch = ({ deltaMode, deltaY }) =>
    !ctrlIsDown && deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(deltaY) < WHEEL_NOTCH;
  addEventListener("wheel", (event) => event.ctrlKey && !isPinch(event) && event.stopPropagation(), early);
}
