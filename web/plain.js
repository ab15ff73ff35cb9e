// Real HTML controls and a live summary, because a canvas tells a screen reader nothing.

import { pageAddress } from "./address.js";
import { canvas, causeOf, find, throttled } from "./dom.js";

/** @import { Lab } from "./yawlab.js" */

const SUMMARY_GAP_MS = 1000;

const form = find("#plain", HTMLFormElement);
const summary = find("#summary", HTMLElement);
const spawn = find("#spawn", HTMLButtonElement);
const steps = find("#steps", HTMLElement);
const student = find("#student", HTMLInputElement);
const result = find("#result", HTMLInputElement);
const inputs = [...form.querySelectorAll("input")].filter((input) => input.type === "number");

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
  const isAtStart = event.target === first || (event.target === summary && steps.contains(first));
  if (event.key !== "Tab" || !event.shiftKey || !isAtStart) return;
  event.preventDefault();
  canvas().focus();
  lab.focusLastControl();
}

/**
 * Escape brings these controls up over the canvas, and so it puts them away too.
 * @param {Lab} lab
 * @param {KeyboardEvent} event
 */
function closeOnEscape(lab, { key, repeat, isComposing, target }) {
  if (key !== "Escape" || repeat || isComposing) return;
  // As on the canvas, it cancels what was typed and not entered.
  const field = inputs.find((input) => input === target);
  if (field) field.value = String(lab.control(field.name) ?? "");
  canvas().focus();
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
 * @param {HTMLInputElement} input
 * @param {string | undefined} text With none, the field is hidden.
 */
function showText(input, text) {
  input.disabled = text === undefined;
  input.parentElement?.toggleAttribute("hidden", input.disabled);
  if (input.value !== (text ?? "")) input.value = text ?? "";
}

/**
 * Buttons whose labels stay are kept, and so keep the focus.
 * @param {string[]} labels
 */
function showSteps(labels) {
  for (const button of [...steps.children]) {
    if (labels.includes(button.textContent ?? "")) continue;
    if (button === document.activeElement) summary.focus();
    button.remove();
  }
  for (const [index, label] of labels.entries()) {
    const present = steps.children.item(index);
    if (present?.textContent === label) continue;
    steps.insertBefore(
      Object.assign(document.createElement("button"), { type: "button", textContent: label }),
      present,
    );
  }
  while (steps.children.length > labels.length) steps.lastElementChild?.remove();
}

/**
 * @param {Lab} lab
 * @returns {() => void} Brings the controls up to date; cheap enough to call every frame.
 */
export function connectPlainControls(lab) {
  /** @type {{cause: string, scene: string} | null} It is shown until the scene changes. */
  let refusal = null;
  function update() {
    showSteps(lab.steps());
    for (const input of inputs) showValue(lab, input);
    showText(student, lab.studentName());
    showText(result, lab.resultLink(pageAddress()));
    if (refusal && refusal.scene !== lab.scene()) refusal = null;
    const text = refusal ? `${refusal.cause} ${lab.summary()}` : lab.summary();
    if (summary.textContent !== text) summary.textContent = text;
  }
  const refresh = throttled(SUMMARY_GAP_MS, update);
  /** @param {() => void} edit */
  function attempt(edit) {
    try {
      edit();
      refusal = null;
    } catch (error) {
      refusal = { cause: causeOf(error), scene: lab.scene() };
    }
    // At once, so that the next Tab finds the buttons that this edit brought.
    update();
  }
  for (const input of inputs) {
    input.addEventListener("change", () => {
      attempt(() => lab.setControl(input.name, input.valueAsNumber));
      input.ariaInvalid = String(refusal !== null);
    });
  }
  student.addEventListener("input", () => attempt(() => lab.setStudentName(student.value)));
  spawn.addEventListener("click", () => attempt(() => lab.spawn()));
  steps.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    attempt(() => lab.takeStep(target.textContent ?? "", Math.random() * 2 ** 32));
    // What happened is read from here, and the fields and the buttons are either side of it.
    summary.focus();
  });
  form.addEventListener("keydown", (event) => stepBackIntoCanvas(lab, event));
  for (const overlay of [form, find("#skip", HTMLElement)]) {
    overlay.addEventListener("keydown", (event) => closeOnEscape(lab, event));
  }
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
