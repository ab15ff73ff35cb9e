// What the browser keeps for the page. Where storage is blocked or full, nothing outlasts the page.

const KEY = "yawlab";

/**
 * @template T
 * @param {() => T} access
 * @returns {T | null}
 */
function ifAllowed(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/** The theme, the engine, finished lessons and exercise drafts, which all tabs share. */
export const readSaved = () => ifAllowed(() => localStorage.getItem(KEY)) ?? "";

/** @param {string} text */
export function writeSaved(text) {
  ifAllowed(() => localStorage.setItem(KEY, text));
}

/**
 * Keeps the scene of a history entry until this tab comes back to it.
 * @param {string} entry
 * @param {string} text
 */
export function stashScene(entry, text) {
  ifAllowed(() => sessionStorage.setItem(`${KEY}-${entry}`, text));
}

/**
 * @param {string} entry
 * @returns {string | null}
 */
export function takeStashedScene(entry) {
  return ifAllowed(() => {
    const text = sessionStorage.getItem(`${KEY}-${entry}`);
    sessionStorage.removeItem(`${KEY}-${entry}`);
    return text;
  });
}

/** @param {string} entry The history entry that this tab is leaving. */
export function rememberLastEntry(entry) {
  ifAllowed(() => sessionStorage.setItem(`${KEY}-last-entry`, entry));
}

export const lastEntry = () => ifAllowed(() => sessionStorage.getItem(`${KEY}-last-entry`));
