// Runs before each page's own scripts, and times its animation-frame callbacks.
{
  const WARM_UP = 10;
  const TIMED = 41;
  /** @type {number[]} */
  const costs = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      costs.push(performance.now() - start);
    });

  Object.assign(window, {
    medianFrameCost: () =>
      costs.length < WARM_UP + TIMED ? null : costs.slice(-TIMED).sort((a, b) => a - b)[(TIMED - 1) / 2],
  });

  // The playground sets window.yawlab in its first frame.
  Object.defineProperty(Object.prototype, "yawlab", {
    set(value) {
      Object.defineProperty(this, "yawlab", { value });
      Object.assign(window, { firstFrameAt: performance.now() });
    },
  });
}
