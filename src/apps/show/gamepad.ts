// A gamepad works our screens and prompts by pressing their keys. It is read only while one is open and a pad is connected.

/** By the standard layout's buttons: the two lower face buttons, the top one, Start, and the four directions. */
const BUTTON_KEYS: Record<number, string> = {
  0: "Enter",
  1: "Escape",
  3: "ContextMenu",
  9: "ContextMenu",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
const STICK_KEYS = [
  ["ArrowLeft", "ArrowRight"],
  ["ArrowUp", "ArrowDown"],
];
const STICK_LEAN = 0.6;
/** A direction that is held repeats. */
const REPEAT = { after: 400, every: 120 };
const WORKED = ".jrpg-prompt, .jrpg-dialogue, .jrpg-game-screen, .jrpg-battle";

function keysHeldOn({ buttons, axes }: Gamepad): string[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed && BUTTON_KEYS[index]) || []);
  const leant = STICK_KEYS.flatMap((keys, axis) => {
    const lean = axes[axis] ?? 0;
    return Math.abs(lean) > STICK_LEAN ? (keys[Number(lean > 0)] ?? []) : [];
  });
  return [...pressed, ...leant];
}

function press(key: string, screen: HTMLElement): void {
  const target = screen.ownerDocument.activeElement as HTMLElement | null;
  const frame = target?.closest(WORKED);
  if (!target || !frame) {
    screen.querySelector<HTMLElement>(".jrpg-telling, .jrpg-commands")?.focus();
    return;
  }
  // Foundry must not hear it, or Escape would close every window.
  const keepInside = (event: Event): void => {
    event.stopPropagation();
  };
  frame.addEventListener("keydown", keepInside, { once: true });
  const isUnhandled = target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  if (isUnhandled && key === "Enter") target.click();
}

const followers: HTMLElement[] = [];
/** When each key that is held next repeats. */
let held = new Map<string, number>();
let isPolling = false;

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const screen = followers.at(-1);
  isPolling = screen !== undefined && pads.length > 0;
  if (!screen || !isPolling) return;
  requestAnimationFrame(poll);
  const before = held;
  held = new Map();
  for (const key of new Set(pads.flatMap(keysHeldOn))) {
    const due = before.get(key);
    const repeats = due !== undefined && key.startsWith("Arrow") && now >= due;
    held.set(key, repeats ? now + REPEAT.every : (due ?? now + REPEAT.after));
    if (due === undefined || repeats) press(key, screen);
  }
}

function startPolling(): void {
  // Browsers offer gamepads only to pages that are served securely.
  if (!isPolling && isSecureContext) poll(performance.now());
}

export function followGamepad(screen: HTMLElement, signal: AbortSignal): void {
  followers.push(screen);
  signal.addEventListener("abort", () => followers.splice(followers.indexOf(screen), 1));
  addEventListener(
    "gamepadconnected",
    () => {
      startPolling();
    },
    { signal },
  );
  startPolling();
}
