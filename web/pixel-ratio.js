// Chromium's device emulation changes devicePixelRatio but not the size that it reports in device pixels.
// eframe trusts both, and would draw everything two or three times too large.

/** Rounding to whole pixels accounts for a difference of up to this many. */
const ROUNDING = 2;

export function fixEmulatedPixelRatio() {
  const [entries, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const reported = Object.getOwnPropertyDescriptor(entries, name)?.get;
  if (!reported) return;
  Object.defineProperty(entries, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      /** @type {ResizeObserverSize[]} */
      const sizes = reported.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      if (Math.abs((sizes[0]?.inlineSize ?? 0) - inlineSize) <= ROUNDING) return sizes;
      // eframe checks the class.
      return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
    },
  });
}
