// Drops a log with a flipped sign on the page, and returns how long it takes to read and judge, in milliseconds.
/** @param {number} frames */
(frames) => {
  const lines = Array.from({ length: frames }, (_, frame) => {
    const [yaw, direction] = [((frame * 1.3) % 360) - 180, ((frame * 2.2) % 358) - 179];
    const heading = ((yaw + direction) * Math.PI) / 180;
    const [x, y] = [Math.cos(heading), Math.sin(heading)].map((part) => (350 * part).toFixed(3));
    return `LogTemp: vel: X=${x} Y=${y} Z=0.000 rot: P=0.000 Y=${yaw.toFixed(3)} R=0.000 dir: ${(-direction).toFixed(3)}`;
  });
  const [text, dataTransfer] = [lines.join("\n"), new DataTransfer()];
  const start = performance.now();
  Reflect.get(window, "yawlab").diagnoseLog(text);
  const time = performance.now() - start;
  dataTransfer.items.add(new File([text], "game.log"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  return time;
};
