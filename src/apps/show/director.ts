// Plays committed cards on the stage, one after another. Nothing waits for it.
import { isRaised, type CardMessage } from "../../actions/cards/card";
import { seenAs } from "../../actions/cards/wording";
import type { Art } from "../../actions/library/art";
import type { Beat } from "./beats";
import { headlineOf, type Headline } from "./headlines";
import { pace } from "./motion";
import { Overlay } from "./overlay";
import { Puppet, type Animate } from "./puppet";
import { linesOn, wavesOf, type Wave } from "./script";
import { playSound, stage, staged } from "./sounds";

interface Act {
  headline?: Headline;
  actor: string;
  lines: string[];
  waves: Wave[];
}

/** At the normal speed: up to the impact, and after it. */
const LEAD_MS = 380;
const FOLLOW_MS = 500;
/** A card may move its figures, so it is played once the window has been drawn again, or after this long. */
const REDRAW_MS = 400;
/** However fast the show runs, impacts are this far apart, so that nothing flashes more than three times a second. */
const IMPACT_GAP_MS = 340;
/** With more than this waiting, the oldest are left out. */
const MAX_WAITING = 3;
const DISSOLVE_MS = 750;
const WIPE_MS = 500;
const LINE = { shortest: 900, perLetter: 25, longest: 3500 };
const COUNT = { steps: 16, duration: 900 };

export class Director {
  readonly #overlay: Overlay;
  readonly #waiting: Act[] = [];
  readonly #running = new Set<Animation>();
  /** Those who have fallen or arrived, but not yet on the stage. */
  readonly #held = new Map<string, { isSeen: boolean; animations?: (Animation | undefined)[] }>();
  /** Replaced to end whatever is playing. */
  #run = new AbortController();
  #isPlaying = false;
  #lastImpact = -Infinity;
  #owesCount = false;
  #onDrawn = (): void => undefined;

  constructor(
    private readonly frame: HTMLElement,
    content: HTMLElement,
    art: Art,
  ) {
    this.#overlay = new Overlay(content, art, this.#animate, () => this.#rate);
  }

  /** It hurries while others wait. */
  get #rate(): number {
    return pace() * (1 + this.#waiting.length);
  }

  readonly #animate: Animate = (element, frames, timing) => {
    const rate = this.#rate || 1;
    const animation = element?.animate(frames, {
      ...timing,
      duration: timing.duration / rate,
      delay: (timing.delay ?? 0) / rate,
    });
    if (!animation) return undefined;
    this.#running.add(animation);
    for (const type of ["finish", "cancel"]) animation.addEventListener(type, () => this.#running.delete(animation));
    return animation;
  };

  /** A likeness stands in for someone who has left or changed their form, unless the real one is asked for. */
  #figure(id: string | undefined, isReal = false): HTMLElement | null {
    const selector = `.jrpg-figure[data-value="${id ?? ""}"]`;
    const likeness = isReal ? null : this.#overlay.element.querySelector<HTMLElement>(selector);
    return likeness ?? this.frame.querySelector(`.jrpg-stage > ${selector}`);
  }

  #puppet(id: string | undefined, isReal = false): Puppet | undefined {
    const figure = this.#figure(id, isReal);
    return figure ? new Puppet(figure, this.#animate) : undefined;
  }

  #wait(duration: number, atLeast = 0): Promise<void> {
    const { signal } = this.#run;
    return new Promise((done) => {
      setTimeout(
        () => {
          if (!signal.aborted) done();
        },
        Math.max(atLeast, duration / (this.#rate || 1)),
      );
    });
  }

  add(card: CardMessage): void {
    const { request } = card.system;
    const waves = wavesOf(card);
    if (request.action === "victory") {
      this.#owesCount = pace() > 0;
      if (this.#owesCount) staged.add(card);
      return;
    }
    if (!pace()) {
      for (const beat of waves.flatMap(({ beats }) => beats)) {
        const puppet = this.#puppet(beat.who);
        if (puppet) this.#overlay.pop(beat, puppet);
      }
      return;
    }
    staged.add(card);

    this.#waiting.push({
      headline: isRaised(request) ? undefined : headlineOf(card),
      actor: request.actor,
      lines: linesOn(card),
      waves,
    });
    for (const beat of waves.flatMap(({ beats }) => beats)) this.#keepUntilPlayed(beat);
    for (const dropped of this.#waiting.splice(0, this.#waiting.length - MAX_WAITING))
      for (const { who } of dropped.waves.flatMap(({ beats }) => beats)) {
        this.#release(who);
        this.#dropLikeness(who);
      }
    this.#hold();
    if (!this.#isPlaying) void this.#playAll();
  }

  /** The window is drawn at once as things now are, so a figure is held as it was until its beat is played. */
  #keepUntilPlayed({ who, exit, reaction }: Beat): void {
    const arrives = reaction === "arrive";
    const staysOnStage = exit === "fall" || exit === "flee";
    const former = (exit === "depart" || arrives) && this.#figure(who, true);
    if (former) this.#overlay.keep(former);
    if (exit === "depart" || this.#held.has(who)) return;
    if (staysOnStage || arrives) this.#held.set(who, { isSeen: staysOnStage });
  }

  /** Call after each redraw, which may have brought someone on who has yet to make their entrance. */
  drawn(): void {
    this.#hold();
    this.#onDrawn();
    void this.#countUp();
  }

  #hold(): void {
    for (const [id, hold] of this.#held) hold.animations ??= this.#puppet(id, true)?.hold(hold.isSeen);
  }

  open(): void {
    playSound("encounter");
    if (!pace()) return;
    this.#overlay.wipe();
    for (const figure of this.frame.querySelectorAll<HTMLElement>(".jrpg-figure.is-boss")) {
      const who = figure.dataset.value ?? "";
      const headline = { key: "News.BossAppears", name: "", move: seenAs(who).name };
      const entrance: Beat = { who, tone: "plain", words: [], sound: "critical", reaction: "arrive" };
      this.#held.set(who, { isSeen: false });
      this.#waiting.push({ headline, actor: "", lines: [], waves: [{ beats: [entrance] }] });
    }
    this.#hold();
    if (this.#waiting.length && !this.#isPlaying) void this.#playAll(WIPE_MS);
  }

  /** Shows the true state at once. */
  stop(): void {
    this.#run.abort();
    this.#run = new AbortController();
    for (const animation of this.#running) animation.cancel();
    this.#overlay.clear();
    this.#held.clear();
    this.#onDrawn = () => undefined;
    [this.#waiting.length, this.#owesCount] = [0, false];
    this.#setPlaying(false);
    for (const count of this.#counts) delete count.dataset.shown;
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = stage.isPlaying = isPlaying;
    this.frame.classList.toggle("is-playing", isPlaying);
  }

  #release(id: string): void {
    for (const animation of this.#held.get(id)?.animations ?? []) animation?.cancel();
    this.#held.delete(id);
  }

  #dropLikeness(id: string): void {
    const figure = this.#figure(id);
    if (figure?.matches(".is-likeness")) figure.remove();
  }

  async #playAll(after = 0): Promise<void> {
    this.#setPlaying(true);
    if (after) await this.#wait(after);
    await Promise.race([this.#wait(0, REDRAW_MS), new Promise<void>((done) => (this.#onDrawn = done))]);
    for (let act = this.#waiting.shift(); act; act = this.#waiting.shift()) await this.#play(act);
    this.#setPlaying(false);
    await this.#countUp();
  }

  async #play({ headline, actor, lines, waves }: Act): Promise<void> {
    for (const line of lines) {
      this.#overlay.speak(line);
      await this.#wait(Math.min(LINE.longest, LINE.shortest + line.length * LINE.perLetter));
    }
    if (headline) this.#overlay.announce(headline);
    const performer = !headline || waves[0]?.strike ? undefined : this.#puppet(actor);
    performer?.stepForward(LEAD_MS + FOLLOW_MS);
    if (performer && headline?.caster) {
      performer.pose("cast", LEAD_MS + FOLLOW_MS * 0.7);
      this.#overlay.effect("charge", performer, LEAD_MS + 100);
      playSound("charge");
    }
    for (const wave of waves) {
      await this.#leadUpTo(wave, performer !== undefined && wave === waves[0]);
      this.#land(wave);
      await this.#wait(wave === waves.at(-1) ? FOLLOW_MS : FOLLOW_MS / 2);
    }
    if (performer && !waves.length) await this.#wait(LEAD_MS);
    this.#overlay.dismissBanner();
  }

  async #leadUpTo({ strike }: Wave, isPrepared: boolean): Promise<void> {
    const striker = this.#puppet(strike?.by);
    const target = this.#puppet(strike?.at);
    if (striker && target) {
      if (strike?.missile) striker.stepForward(LEAD_MS * 2);
      else striker.lunge(target, LEAD_MS * 2);
      striker.pose("windUp", LEAD_MS * 0.6);
      await this.#wait(LEAD_MS * 0.55);
      striker.pose("attack", LEAD_MS);
      playSound(strike?.missile ? "shoot" : "swing");
      if (strike?.missile) this.#overlay.missile(strike.missile, striker, target, LEAD_MS * 0.45);
    }
    const lead = striker && target ? LEAD_MS * 0.45 : isPrepared ? LEAD_MS : 0;
    await this.#wait(lead, this.#lastImpact + IMPACT_GAP_MS - performance.now());
  }

  #land({ beats }: Wave): void {
    for (const beat of beats) {
      const { who, effect, sound, reaction, exit } = beat;
      if (reaction === "arrive") this.#dropLikeness(who);
      const puppet = this.#puppet(who);
      if (sound) playSound(sound);
      if (puppet) {
        if (effect) this.#overlay.effect(effect, puppet, effect === "summon" ? 900 : undefined);
        this.#overlay.pop(beat, puppet);
        if (reaction === "hurt") puppet.flinch();
        else if (reaction === "dodge") puppet.dodge();
        else if (reaction === "arrive") puppet.enter();
      }
      if (reaction === "arrive") this.#release(who);
      if (exit) void this.#seeOff(who, exit);
    }
    // Timed from the last flash, since drawing them all takes a slow machine a while.
    this.#lastImpact = performance.now();
  }

  async #seeOff(who: string, exit: Beat["exit"]): Promise<void> {
    if (exit !== "flee") await this.#wait(LEAD_MS * 0.8, IMPACT_GAP_MS);
    const puppet = this.#puppet(who);
    const dissolves = exit === "depart" || (exit === "fall" && puppet?.isGone === true);
    this.#release(who);
    playSound(dissolves ? "dissolve" : exit === "flee" ? "flee" : "fall");
    if (exit === "flee") puppet?.runAway();
    if (!puppet || !dissolves) return;
    puppet.dissolve();
    this.#overlay.effect("dissolve", puppet, DISSOLVE_MS);
    await this.#wait(DISSOLVE_MS);
    this.#dropLikeness(who);
  }

  get #counts(): HTMLElement[] {
    return [...this.frame.querySelectorAll<HTMLElement>("[data-count]")];
  }

  /** Once the last blow has landed. The real figures stay in the page, under the ones that are counting. */
  async #countUp(): Promise<void> {
    if (!this.#owesCount || this.#isPlaying || !this.#counts.length) return;
    this.#owesCount = false;
    playSound("coins");
    for (let step = 0; step < COUNT.steps; step++) {
      for (const count of this.#counts)
        count.dataset.shown = String(Math.floor((Number(count.dataset.count) * step) / COUNT.steps));
      await this.#wait(COUNT.duration / COUNT.steps);
    }
    for (const count of this.#counts) delete count.dataset.shown;
  }
}
