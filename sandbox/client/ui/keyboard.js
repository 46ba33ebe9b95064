const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The map's keys work unless a field, or a button in a window, has the focus. */
function onKey(event) {
  if (event.target.closest("input, select, textarea, [contenteditable=true], .application button")) return;
  if (event.key === " ") game.paused = !game.paused;
  const [across, down] = STEPS[event.key] ?? [];
  if (across === undefined) return;
  for (const { document } of canvas.tokens?.controlled ?? []) {
    const { size } = document.parent.grid;
    document.update({ x: document.x + across * size, y: document.y + down * size });
  }
}

export const listenForKeys = () => addEventListener("keydown", onKey);
