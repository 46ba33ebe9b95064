// One figure on the stage, as the show moves it. Animations only lie over what is drawn, so cancelling them shows the truth.
import { POSES, type Pose } from "./sprite";

/** Starts an animation that the show can cancel. Times are those of the normal speed. */
export type Animate = (
  element: Element | null,
  frames: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions & { duration: number },
) => Animation | undefined;

const pixels = (count: number): string => `calc(${count} * var(--px))`;

export class Puppet {
  constructor(
    private readonly figure: HTMLElement,
    private readonly animate: Animate,
  ) {}

  #number(name: string): number {
    return Number(this.figure.style.getPropertyValue(`--${name}`));
  }

  /** Its feet as percentages of the stage, and how far above them its middle is. */
  get place(): { x: number; y: number; lift: number } {
    const flight = this.figure.matches(".is-flying") ? 10 : 0;
    return { x: this.#number("x"), y: this.#number("y"), lift: this.#number("tall") / 2 + flight };
  }

  get isFoe(): boolean {
    return this.figure.matches(".is-foe");
  }

  /** 1 if the enemy is to its right. */
  get #toward(): number {
    return this.isFoe ? 1 : -1;
  }

  #part(selector: string): Element | null {
    return this.figure.querySelector(selector);
  }

  /** Only people have poses. A duration of Infinity keeps it until it is cancelled. */
  pose(pose: Pose, duration: number): Animation | undefined {
    const translate = `${(-100 * POSES.indexOf(pose)) / POSES.length}%`;
    return this.animate(this.#part(".is-person > img"), { translate: [translate, translate] }, { duration });
  }

  /** Keeps it looking as it did, or out of sight, until a blow has landed or it has made its entrance. */
  hold(isSeen: boolean): (Animation | undefined)[] {
    const opacity = Number(isSeen);
    const forever = { duration: Infinity };
    return [
      this.animate(this.#part(".jrpg-strip"), { opacity: [opacity, opacity], filter: ["none", "none"] }, forever),
      isSeen ? this.pose("ready", Infinity) : undefined,
    ];
  }

  #move(path: [x: string, y?: string][], offset: number[], duration: number): void {
    const translate = ["0", ...path.map(([x, y = "0"]) => `${x} ${y}`), "0"];
    this.animate(this.#part(".jrpg-body"), { translate, offset: [0, ...offset, 1], easing: "ease-out" }, { duration });
  }

  stepForward(duration: number): void {
    const step = pixels(9 * this.#toward);
    this.#move([[step], [step]], [0.18, 0.82], duration);
  }

  /** Draws back, dashes up to the target so as to be there halfway through, and returns. */
  lunge(target: Puppet, duration: number): void {
    const from = this.place;
    const to = target.place;
    const reach = (target.#number("wide") + this.#number("wide")) * 0.36 * Math.sign(from.x - to.x);
    const there: [string, string] = [`calc(${to.x - from.x}cqw + ${pixels(reach)})`, `${to.y - from.y}cqh`];
    this.#move([[pixels(-4 * this.#toward)], there, there], [0.2, 0.42, 0.68], duration);
  }

  dodge(): void {
    const back = pixels(-10 * this.#toward);
    this.#move([[back, pixels(-3)], [back]], [0.25, 0.55], 450);
  }

  flinch(): void {
    this.#move(
      [-5, 3, -3, 1].map((count) => [pixels(count * this.#toward)]),
      [0.12, 0.36, 0.58, 0.8],
      360,
    );
    this.pose("hurt", 420);
    this.animate(
      this.#part(".jrpg-body"),
      { filter: ["brightness(3) saturate(0.2)", "none"] },
      { duration: 260, easing: "steps(2)" },
    );
  }

  /** A beaten monster burns away from its feet up. */
  dissolve(): void {
    if (this.figure.matches(".is-likeness")) this.figure.classList.add("is-gone");
    const frames = {
      opacity: [1, 0.9, 0],
      filter: ["none", "brightness(1.6) hue-rotate(70deg)", "brightness(1.6) hue-rotate(70deg)"],
      clipPath: ["inset(0)", "inset(0 0 15%)", "inset(0 0 100%)"],
    };
    this.animate(this.#part(".jrpg-strip"), frames, { duration: 600, easing: "steps(9)" });
  }

  runAway(): void {
    const opacity = [1, 1, 0];
    const scale = this.figure.matches(".is-mirrored") ? "1 1" : "-1 1";
    this.animate(this.#part(".jrpg-strip"), { opacity, scale: [scale, scale] }, { duration: 600 });
    this.animate(
      this.#part(".jrpg-body"),
      { translate: ["0", pixels(-90 * this.#toward)] },
      { duration: 600, easing: "ease-in" },
    );
  }

  enter(): void {
    const frames = {
      opacity: [0, 1, 1],
      translate: [`0 ${pixels(-36)}`, "0", "0"],
      offset: [0, 0.7, 1],
      easing: "ease-in",
    };
    this.animate(this.#part(".jrpg-body"), frames, { duration: 700 });
  }

  get isGone(): boolean {
    return this.figure.matches(".is-gone");
  }
}
