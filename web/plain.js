// Real HTML controls and a live summary, because a canvas tells a screen reader nothing.

import { causeOf, find, throttled } from "./dom.js";

/** @import { Lab } from "./yawlab.js" */

const SUMMARY_GAP_MS = 1000;

const form = find("#plain", HTMLFormElement);
const summary = find("#summary", HTMLElement);
const inputs = [...form.querySelectorAll("input")];

/** @param {boolean} backward */
export function leaveCanvas(backward) {
  // After the frame, or eframe would take the focus straight back.
  queueMicrotask(() => find(backward ? "#skip" : "#plain input", HTMLElement).focus());
}

/**
 * @param {Lab} lab
 * @returns {() => void} Brings the controls up to date; cheap enough to call every frame.
 */
export function connectPlainControls(lab) {
  let complaint = "";
  const refresh = throttled(SUMMARY_GAP_MS, () => {
    for (const input of inputs) {
      if (input !== document.activeElement) input.value = String(lab.control(input.name));
      const unit = lab.controlUnit(input.name);
      if (input.previousElementSibling) input.previousElementSibling.textContent = unit && `(${unit})`;
    }
    const text = complaint + lab.summary();
    if (summary.textContent !== text) summary.textContent = text;
  });
  for (const input of inputs) {
    input.addEventListener("change", () => {
      try {
        lab.setControl(input.name, input.valueAsNumber);
        complaint = "";
      } catch (error) {
        complaint = `${causeOf(error)} `;
      }
      input.ariaInvalid = String(complaint !== "");
    });
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  find("#spawn", HTMLElement).addEventListener("click", () => lab.spawn());
  find("#skip", HTMLElement).addEventListener("click", (event) => {
    // Following the link would replace the scene in the address.
    event.preventDefault();
    leaveCanvas(false);
  });
  form.hidden = false;
  return refresh;
}
