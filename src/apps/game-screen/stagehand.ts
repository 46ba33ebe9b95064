// What moves on the game screen. The stage is drawn as things are, and all of this only plays over it.
import { fitStage } from "../show/fit";
import { pace, prop, removeAfter } from "../show/motion";
import type { Animate } from "../show/puppet";
import { POSES, type Pose } from "../show/sprite";
import { wipeOver } from "../show/wipe";

const STRIDE_MS = 170;
const WALK_MS = 900;
const FADE_MS = 350;
/** A day's walk and its night. No more than a few are shown of a long journey. */
const DAY = { ms: 2000, walking: 0.62, most: 4 };
const DUSK = "#f0782840";
const NIGHT = "#0a0c3ab8";
const CLEAR = "#0a0c3a00";

const animate = (
  element: Element | null,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: Parameters<Animate>[2],
): Animation | undefined =>
  element?.animate(frames, { ...timing, duration: timing.duration / pace(), delay: (timing.delay ?? 0) / pace() });

const numberOn = (element: HTMLElement, name: string): number => Number(element.style.getPropertyValue(`--${name}`));

function moveLegs(figure: HTMLElement, duration: number): Animation | undefined {
  const frameAt = (pose: Pose): string => `${(POSES.indexOf(pose) * -100) / POSES.length}%`;
  const frames = { translate: [frameAt("stride"), frameAt("pass"), frameAt("pass")], easing: "step-end" };
  const timing = { duration: 2 * STRIDE_MS, iterations: duration / (2 * STRIDE_MS) };
  return animate(figure.querySelector(".is-person > img"), frames, timing);
}

/** The party comes and goes on the right, and everyone else on the left. */
const wingsOf = (figure: HTMLElement): string =>
  `${figure.dataset.key?.startsWith("party") ? 108 - numberOn(figure, "x") : -8 - numberOn(figure, "x")}cqw`;

export class Stagehand {
  readonly #layer: HTMLElement;
  readonly #sizes: ResizeObserver;
  /** What was last drawn. */
  #picture: string | undefined;
  #figures = new Map<string, HTMLElement>();
  #serial = -1;
  #journey: (Animation | undefined)[] = [];

  constructor(
    private readonly frame: HTMLElement,
    signal: AbortSignal,
  ) {
    const content = frame.querySelector<HTMLElement>(".window-content") ?? frame;
    this.#layer = Object.assign(prop(content, "jrpg-overlay"), { ariaHidden: "true" });
    this.#sizes = new ResizeObserver(() => {
      fitStage(frame);
    });
    this.#sizes.observe(content);
    signal.addEventListener("abort", () => {
      this.#sizes.disconnect();
    });
  }

  wipe(): void {
    if (pace()) wipeOver(this.#layer, animate);
  }

  /** Ends a journey's walk. Says whether one was under way. */
  hurry(): boolean {
    const wasWalking = this.#journey.some((animation) => animation?.playState === "running");
    for (const animation of this.#journey.splice(0)) animation?.cancel();
    return wasWalking;
  }

  /** The next drawing is taken as it is, as after an Undo. */
  forget(): void {
    this.#picture = undefined;
    this.#layer.replaceChildren();
  }

  /** `serial` numbers the passage that is on screen. */
  drawn(serial: number): void {
    const { frame } = this;
    frame.classList.toggle("is-still", !pace());
    fitStage(frame);
    const picture = frame.querySelector(".jrpg-stage > .jrpg-backdrop")?.getAttribute("src") ?? "";
    const figures = [...frame.querySelectorAll<HTMLElement>(".jrpg-stage > .jrpg-figure")];
    const isSeen = pace() > 0 && !frame.ownerDocument.hidden;
    if (isSeen && this.#picture !== undefined) this.#changeScene(picture !== this.#picture, figures);
    if (serial !== this.#serial) {
      this.hurry();
      this.#journey = isSeen ? this.#walkTheRoad() : [];
    }
    this.#picture = picture;
    this.#serial = serial;
    this.#figures = new Map(figures.map((figure) => [figure.dataset.key ?? "", figure]));
  }

  #changeScene(isNewPlace: boolean, figures: HTMLElement[]): void {
    if (isNewPlace) {
      this.#layer.querySelectorAll(".jrpg-figure").forEach((leaver) => {
        leaver.remove();
      });
      const shade = prop(this.#layer, "jrpg-shade");
      removeAfter(shade, animate(shade, { opacity: [1, 0], easing: "steps(6)" }, { duration: FADE_MS }));
    }
    for (const figure of figures) {
      const key = figure.dataset.key ?? "";
      const comesOn = isNewPlace ? key.startsWith("party") : !this.#figures.has(key);
      if (!comesOn || figure.matches(".is-down")) continue;
      animate(figure, { translate: [wingsOf(figure), "0"] }, { duration: WALK_MS });
      moveLegs(figure, WALK_MS);
    }
    const staying = new Set(figures.map(({ dataset }) => dataset.key));
    for (const [key, figure] of isNewPlace ? [] : this.#figures) if (!staying.has(key)) this.#walkOff(figure);
  }

  #walkOff(figure: HTMLElement): void {
    const likeness = prop(this.#layer, figure.className.replace("is-acting", ""));
    likeness.style.cssText = figure.style.cssText;
    likeness.classList.toggle("is-mirrored");
    likeness.append(figure.querySelector(".jrpg-body")?.cloneNode(true) ?? "");
    removeAfter(likeness, animate(likeness, { translate: ["0", wingsOf(figure)] }, { duration: WALK_MS }));
    moveLegs(likeness, WALK_MS);
  }

  /** Each day the marker walks, the light fails, and it camps. */
  #walkTheRoad(): (Animation | undefined)[] {
    const walker = this.frame.querySelector<HTMLElement>(".jrpg-walker[data-days]");
    if (!walker) return [];
    const nights = Math.min(DAY.most, Number(walker.dataset.days));
    const days = Math.max(1, nights);
    const duration = DAY.ms * (nights || DAY.walking);
    // It is laid out where it ends up, and only drawn elsewhere, so that no frame repaints the map.
    const { clientWidth = 0, clientHeight = 0 } = walker.parentElement ?? {};
    const along = (share: number): Keyframe => {
      const short = (axis: string, length: number): number =>
        ((numberOn(walker, `from-${axis}`) - numberOn(walker, axis)) * (1 - share) * length) / 100;
      return { transform: `translate(${short("x", clientWidth)}px, ${short("y", clientHeight)}px)` };
    };

    const path = Array.from({ length: days }, (_, day) => [
      { ...along(day / days), offset: day / days },
      { ...along((day + 1) / days), offset: nights ? (day + DAY.walking) / days : 1 },
    ]).flat();
    const nightly = { duration: DAY.ms, iterations: nights };
    const offset = [0, DAY.walking - 0.15, DAY.walking, 0.94, 1];
    const atNight = { offset: [0, DAY.walking, 1], easing: "step-end" };
    return [
      animate(walker, [...path, { ...along(1), offset: 1 }], { duration }),
      moveLegs(walker, duration),
      animate(
        this.frame.querySelector(".jrpg-nightfall"),
        // Each change of light repaints the whole map, so there are only a few.
        { background: [CLEAR, DUSK, NIGHT, DUSK, DUSK], offset, easing: "step-end" },
        nightly,
      ),
      animate(walker.querySelector(".jrpg-strip"), { opacity: [1, 0, 0], ...atNight }, nightly),
      animate(walker.querySelector(".jrpg-tent"), { opacity: [0, 1, 1], ...atNight }, nightly),
      // How the journey ended isn't told until it has.
      ...[walker.querySelector(".jrpg-alarm"), this.frame.querySelector(".jrpg-telling > .jrpg-stack")].map((told) =>
        animate(told, { opacity: [0, 0] }, { duration }),
      ),
    ];
  }
}
