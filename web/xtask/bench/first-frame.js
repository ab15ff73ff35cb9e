// Runs before the page's own scripts. The playground sets window.yawlab in its first frame.
window.firstFrameAt = new Promise((resolve) => {
  Object.defineProperty(Object.prototype, "yawlab", {
    set(value) {
      Object.defineProperty(this, "yawlab", { value });
      // A microtask runs once the frame's callback has returned, so the time includes its painting.
      queueMicrotask(() => resolve(performance.now()));
    },
  });
});
