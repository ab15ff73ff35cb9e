// Corrections to how eframe takes touches and the wheel.

import { canvas } from "./dom.js";

/** @import { Lab } from "./yawlab.js" */

/** @param {Lab} lab */
export function fixTouchEvents(lab) {
  // eframe notes a cancelled touch but asks for no frame in which to act on it.
  addEventListener("touchcancel", () => lab.requestFrame(), true);
  // It also prevents defaults that cannot be prevented, and each try is an error on the console.
  /** @param {Event} event */
  const ignorePreventDefault = (event) => {
    // Its touchmove listener is on the document, which makes it passive.
    const isPassive = event.type === "touchmove" && event.target === canvas();
    if (isPassive || !event.cancelable) Object.assign(event, { preventDefault() {} });
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, ignorePreventDefault, true);
  }
  // A finger on the HTML that lies over the canvas is not for eframe.
  document.body.addEventListener(
    "touchmove",
    (event) => event.target !== canvas() && event.stopPropagation(),
    {
      passive: true,
    },
  );
}

/**
 * eframe captures every wheel turn and touch. When embedded, those that it has no use for scroll the host page.
 * @param {Lab} lab
 */
export function shareScrollingWithHost(lab) {
  /** @param {{clientX: number, clientY: number}} point */
  const misses = ({ clientX, clientY }) => {
    const { left, top } = canvas().getBoundingClientRect();
    return lab.isEmbedded() && !lab.hasControlAt(clientX - left, clientY - top);
  };
  /** @param {WheelEvent} event */
  const scrollsPanel = ({ clientX, clientY, deltaY, cancelable }) => {
    const { left, top } = canvas().getBoundingClientRect();
    // A turn that cannot be cancelled is part of a scroll that the host has already begun.
    return cancelable && deltaY !== 0 && lab.scrollsAt(clientX - left, clientY - top, deltaY > 0);
  };
  /** Stopping an event on its way down keeps it from eframe and leaves its default alone. */
  const early = { capture: true, passive: true };
  addEventListener(
    "wheel",
    (event) => lab.isEmbedded() && !event.ctrlKey && !scrollsPanel(event) && event.stopPropagation(),
    early,
  );
  addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && misses(event) && event.stopPropagation(),
    early,
  );
  addEventListener(
    "touchstart",
    (event) => [...event.touches].every(misses) && event.stopPropagation(),
    early,
  );
}
