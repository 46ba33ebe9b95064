const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keybindings {
  actions = new Map();

  register(scope, name, action) {
    if (game._documentsReady) throw new Error("Keybindings are registered during init.");
    this.actions.set(`${scope}.${name}`, action);
  }

  get(scope, name) {
    const action = this.actions.get(`${scope}.${name}`);
    if (!action) throw new Error(`There is no keybinding ${scope}.${name}.`);
    return (action.editable ?? []).map((binding) => ({ modifiers: [], ...binding }));
  }
}

/** Whether a package's binding took the key. Only those with no modifiers are modelled. */
function isBound(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return false;
  const isIt = ({ key, modifiers = [] }) => key === event.code && !modifiers.length;
  return [...game.keybindings.actions.values()].some(
    ({ editable = [], onDown }) => editable.some(isIt) && onDown?.({ event }),
  );
}

/** Once the board has been drawn again. */
const keepInView = ({ id }) =>
  requestAnimationFrame(() =>
    document.querySelector(`#board [data-token-id="${id}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" }),
  );

/** Bound keys and the map's keys work unless a field, or a button in a window, has the focus. */
function onKey(event) {
  if (event.target.closest("input, select, textarea, [contenteditable=true], .application button")) return;
  if (isBound(event)) return;
  if (event.key === " ") game.paused = !game.paused;
  const [across, down] = STEPS[event.key] ?? [];
  if (across === undefined) return;
  for (const { document: token } of canvas.tokens?.controlled ?? []) {
    const { size } = token.parent.grid;
    event.preventDefault();
    token.update({ x: token.x + across * size, y: token.y + down * size }).then(() => keepInView(token));
  }
}

export const listenForKeys = () => addEventListener("keydown", onKey);
