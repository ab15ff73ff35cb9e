// The theme and the lessons that are done. Where storage is blocked they last until the page closes.

const KEY = "yawlab";

/** @returns {string} */
export function readSaved() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} text */
export function keepSaved(text) {
  // Another tab may have finished lessons since this one started.
  const saved = new URLSearchParams(text);
  for (const id of new URLSearchParams(readSaved()).getAll("done")) {
    if (!saved.getAll("done").includes(id)) saved.append("done", id);
  }
  try {
    localStorage.setItem(KEY, saved.toString());
  } catch {
    // Blocked or full.
  }
}
