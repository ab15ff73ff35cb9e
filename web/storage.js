// What the browser keeps for the page. Where storage is blocked or full, nothing outlasts the page.

const KEY = "yawlab";
const STASH_KEY = `${KEY}-left-scenes`;
/** A browser forgets older entries. */
const HISTORY_LENGTH = 50;
/** The rest of the tab's storage is for the user's work. */
const STASH_LETTERS = 300_000;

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

/** The theme, the engine, finished lessons, a teacher's sets and students' places, which all tabs share. */
export const readSaved = () => ifAllowed(() => localStorage.getItem(KEY)) ?? "";

/** @param {string} text */
export function writeSaved(text) {
  ifAllowed(() => localStorage.setItem(KEY, text));
}

/** Frames in one tab share its storage, so each has a key of its own, from its place in the page around it. */
function frameKey() {
  let key = `${KEY}-work`;
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    const siblings = Array.from({ length: frame.parent.length }, (_, index) => frame.parent[index]);
    key += `-${siblings.indexOf(frame)}`;
  }
  return key;
}

const WORK_KEY = frameKey();

/** What was pasted, answered and undone in this tab. */
export const readWork = () => ifAllowed(() => sessionStorage.getItem(WORK_KEY)) ?? "";

/**
 * Throws if the browser has no room for it, or allows no storage.
 * @param {string} text
 */
export const writeWork = (text) => sessionStorage.setItem(WORK_KEY, text);

/** @returns {[entry: string, text: string][]} The latest is last. */
const stashedScenes = () => ifAllowed(() => JSON.parse(sessionStorage.getItem(STASH_KEY) ?? "[]")) ?? [];

/** @param {[entry: string, text: string][]} scenes */
const writeStash = (scenes) => ifAllowed(() => sessionStorage.setItem(STASH_KEY, JSON.stringify(scenes)));

/**
 * Keeps the scene of a history entry until this tab comes back to it.
 * @param {string} entry
 * @param {string} text
 */
export function stashScene(entry, text) {
  const scenes = stashedScenes().filter(([other]) => other !== entry);
  scenes.push([entry, text]);
  const isTooMuch = () => scenes.length > HISTORY_LENGTH || scenes.flat().join("").length > STASH_LETTERS;
  while (scenes.length > 1 && isTooMuch()) scenes.shift();
  writeStash(scenes);
}

/**
 * @param {string} entry
 * @returns {string | null}
 */
export function takeStashedScene(entry) {
  const scenes = stashedScenes();
  const text = scenes.find(([other]) => other === entry)?.[1] ?? null;
  if (text !== null) writeStash(scenes.filter(([other]) => other !== entry));
  return text;
}

/** @param {string} entry The history entry that this tab is leaving. */
export function rememberLastEntry(entry) {
  ifAllowed(() => sessionStorage.setItem(`${KEY}-last-entry`, entry));
}

export const lastEntry = () => ifAllowed(() => sessionStorage.getItem(`${KEY}-last-entry`));
