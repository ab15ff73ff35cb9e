/**
 * An element of index.html. Throws if it is missing.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** The canvas is replaced after a lost context, so it is looked up each time. */
export const canvas = () => find("canvas", HTMLCanvasElement);

/**
 * Runs `action` at once, then at most once per `milliseconds`, and always after the last call.
 * @param {number} milliseconds
 * @param {() => void} action
 * @returns {() => void}
 */
export function throttled(milliseconds, action) {
  let coolingDown = false;
  let calledMeanwhile = false;
  const call = () => {
    calledMeanwhile = coolingDown;
    if (coolingDown) return;
    coolingDown = true;
    setTimeout(() => {
      coolingDown = false;
      if (calledMeanwhile) call();
    }, milliseconds);
    action();
  };
  return call;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
