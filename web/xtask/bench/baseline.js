// The baseline: triangles that turn toward an orbiting target, in plain Canvas 2D, one path each.
(/** @type {number} */ count) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  document.body.style.margin = "0";
  document.body.append(canvas);
  const context = canvas.getContext("2d");
  const enemies = Array.from({ length: count }, () => ({
    x: Math.random() * canvas.width,
    y: Math.random() * canvas.height,
    yaw: Math.random() * 2 * Math.PI,
  }));
  const share = 1 - Math.exp(-8 / 60);
  /** @param {number} now */
  const frame = (now) => {
    const target = { x: 640 + 300 * Math.cos(now / 1000), y: 400 + 300 * Math.sin(now / 1000) };
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = "#be2848";
    for (const enemy of enemies) {
      const { x, y } = enemy;
      const error = Math.atan2(target.y - y, target.x - x) - enemy.yaw;
      enemy.yaw += (error - 2 * Math.PI * Math.round(error / (2 * Math.PI))) * share;
      const dx = 3 * Math.cos(enemy.yaw);
      const dy = 3 * Math.sin(enemy.yaw);
      context.beginPath();
      context.moveTo(x + dx, y + dy);
      context.lineTo(x - 0.7 * dx - 0.5 * dy, y - 0.7 * dy + 0.5 * dx);
      context.lineTo(x - 0.7 * dx + 0.5 * dy, y - 0.7 * dy - 0.5 * dx);
      context.fill();
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
};
