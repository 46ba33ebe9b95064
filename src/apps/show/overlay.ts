// What the show draws over the stage. It lies outside the window's parts, so a redraw doesn't cut it short.
import type { Art } from "../../actions/library/art";
import { t } from "../../foundry/i18n";
import type { Beat } from "./beats";
import type { Headline } from "./headlines";
import { playStrip, prop, removeAfter } from "./motion";
import type { Animate, Puppet } from "./puppet";
import { wipeOver } from "./wipe";

const FRAME_MS = 56;
const POP_MS = 1100;

/** Effects that show which way the blow came. They are drawn as if from the right. */
const AIMED = ["slash", "pierce", "blunt", "claw", "shove", "comet-dive", "rose-cadenza"];

export class Overlay {
  readonly element: HTMLElement;
  #banner: HTMLElement | undefined;
  /** Where each fighter's numbers and words last stood. */
  readonly #popSpots = new Map<string, HTMLElement>();

  constructor(
    content: HTMLElement,
    private readonly art: Art,
    private readonly animate: Animate,
    private readonly rate: () => number,
  ) {
    this.element = prop(content, "jrpg-overlay");
    this.element.ariaHidden = "true";
  }

  clear(): void {
    this.element.replaceChildren();
  }

  /** A likeness of a figure that the next redraw will take off the stage. */
  keep(figure: HTMLElement): void {
    const likeness = prop(this.element, `${figure.className} is-likeness`);
    likeness.style.cssText = figure.style.cssText;
    likeness.dataset.value = figure.dataset.value;
    likeness.append(figure.querySelector(".jrpg-body")?.cloneNode(true) ?? "");
  }

  /** Names the move, with the move's own name picked out. */
  announce({ key, name, move }: Headline): void {
    this.#banner?.remove();
    const [before = "", after = ""] = t(key, { name, move: "\0" }).split("\0");
    const banner = (this.#banner = prop(this.element, "jrpg-panel jrpg-move"));
    banner.append(before);
    prop(banner, "tone-gold").textContent = move;
    banner.append(after);
  }

  speak(line: string): void {
    this.#banner?.remove();
    this.#banner = Object.assign(prop(this.element, "jrpg-panel jrpg-move is-spoken"), { textContent: line });
  }

  dismissBanner(): void {
    const banner = this.#banner;
    if (banner)
      removeAfter(banner, this.animate(banner, { opacity: [1, 1, 0], offset: [0, 0.8, 1] }, { duration: 700 }));
  }

  effect(name: string, on: Puppet, duration = (this.art.effects[name]?.frames ?? 0) * FRAME_MS): void {
    const isMirrored = AIMED.includes(name) && !on.isFoe;
    const spot = prop(this.element, `jrpg-spot${isMirrored ? " is-mirrored" : ""}`, on.place);
    spot.dataset.effect = name;
    removeAfter(spot, playStrip(this.art, name, spot, duration / (this.rate() || 1)));
  }

  missile(name: string, from: Puppet, to: Puppet, duration: number): void {
    const start = from.place;
    const end = to.place;
    const spot = prop(this.element, `jrpg-spot${end.x > start.x ? " is-mirrored" : ""}`, start);
    spot.dataset.effect = name;
    playStrip(this.art, name, spot, 200, Infinity);
    const along = (share: number, arc: number): string =>
      `translate(${(end.x - start.x) * share}cqw, calc(${(end.y - start.y) * share}cqh + ${(start.lift - end.lift) * share - arc} * var(--px)))`;
    removeAfter(spot, this.animate(spot, { transform: [along(0, 0), along(0.5, 7), along(1, 0)] }, { duration }));
  }

  /** With no motion, a number only stands there for a while. */
  pop({ who, number, words, tone }: Beat, on: Puppet): void {
    if (!number && !words.length) return;
    const spot = this.#popSpotOf(who, on);
    const pop = prop(spot, `jrpg-pop is-${tone}`);
    if (number) prop(pop, "jrpg-pop-number").textContent = number;
    for (const word of words.slice(0, 2)) prop(pop, "jrpg-pop-word").textContent = word;
    const rate = this.rate();
    const heights = [0, -14, 0, -5, 0, 0, -4].map((height) => `translateY(calc(${rate && height} * var(--px)))`);
    const frames = { transform: heights, opacity: [1, 1, 1, 1, 1, 1, 0], offset: [0, 0.12, 0.26, 0.34, 0.42, 0.85, 1] };
    const animation = pop.animate(frames, POP_MS / Math.sqrt(rate || 1));
    animation.onfinish = animation.oncancel = () => {
      pop.remove();
      if (!spot.hasChildNodes()) spot.remove();
    };
  }

  /** What comes before the last has gone is listed under it, and not on top of it. */
  #popSpotOf(who: string, on: Puppet): HTMLElement {
    const last = this.#popSpots.get(who);
    if (last?.isConnected) return last;
    const spot = prop(this.element, "jrpg-spot jrpg-pops", on.place);
    this.#popSpots.set(who, spot);
    return spot;
  }

  wipe(): void {
    wipeOver(this.element, this.animate);
  }
}
