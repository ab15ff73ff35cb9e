// Real HTML controls and a live summary, because a canvas tells a screen reader nothing.

import { canvas, causeOf, find, throttled } from "./dom.js";

/** @import { Lab } from "./yawlab.js" */

const SUMMARY_GAP_MS = 1000;

const form = find("#plain", HTMLFormElement);
const summary = find("#summary", HTMLElement);
const spawn = find("#spawn", HTMLButtonElement);
const inputs = [...form.querySelectorAll("input")];

/** @param {boolean} backward */
export function leaveCanvas(backward) {
  // After the frame, or eframe would take the focus straight back.
  queueMicrotask(() => find(backward ? "#skip" : "#plain :enabled, #summary", HTMLElement).focus());
}

/**
 * Shift+Tab from the first of these controls goes on to the last control in the canvas.
 * @param {Lab} lab
 * @param {KeyboardEvent} event
 */
function stepBackIntoCanvas(lab, event) {
  const first = form.querySelector(":enabled");
  const isAtStart = first === null || event.target === first;
  if (event.key !== "Tab" || !event.shiftKey || !isAtStart) return;
  event.preventDefault();
  canvas().focus();
  lab.focusLastControl();
}

/**
 * @param {Lab} lab
 * @param {HTMLInputElement} input
 */
function showValue(lab, input) {
  if (input.disabled || input !== document.activeElement) {
    input.value = String(lab.control(input.name) ?? "");
    input.ariaInvalid = null;
  }
  const unit = lab.controlUnit(input.name);
  if (input.previousElementSibling) input.previousElementSibling.textContent = unit && `(${unit})`;
}

/**
 * @param {Lab} lab
 * @returns {() => void} Brings the controls up to date; cheap enough to call every frame.
 */
export function connectPlainControls(lab) {
  /** @type {{cause: string, scene: string} | null} It is shown until the scene changes. */
  let refusal = null;
  const refresh = throttled(SUMMARY_GAP_MS, () => {
    for (const input of inputs) showValue(lab, input);
    if (refusal && refusal.scene !== lab.scene()) refusal = null;
    const text = refusal ? `${refusal.cause} ${lab.summary()}` : lab.summary();
    if (summary.textContent !== text) summary.textContent = text;
  });
  /** @param {() => void} edit */
  function attempt(edit) {
    try {
      edit();
      refusal = null;
    } catch (error) {
      refusal = { cause: causeOf(error), scene: lab.scene() };
    }
    refresh();
  }
  for (const input of inputs) {
    input.addEventListener("change", () => {
      attempt(() => lab.setControl(input.name, input.valueAsNumber));
      input.ariaInvalid = String(refusal !== null);
    });
  }
  spawn.addEventListener("click", () => attempt(() => lab.spawn()));
  form.addEventListener("keydown", (event) => stepBackIntoCanvas(lab, event));
  form.addEventListener("submit", (event) => event.preventDefault());
  find("#skip", HTMLElement).addEventListener("click", (event) => {
    // Following the link would replace the scene in the address.
    event.preventDefault();
    leaveCanvas(false);
  });
  form.hidden = false;
  return () => {
    spawn.disabled = !lab.allowsSpawn();
    for (const input of inputs) {
      if (input.disabled !== lab.allowsControl(input.name)) continue;
      input.disabled = !input.disabled;
      showValue(lab, input);
    }
    refresh();
  };
}
