// Files going out of the page and coming into it.

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array} rgba
 */
export function savePicture(width, height, rgba) {
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  picture.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  Object.assign(document.createElement("a"), { href: picture.toDataURL(), download: "yawlab.png" }).click();
}
