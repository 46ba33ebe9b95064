import { artLoaded, artPath, looksOf, spriteIdIn, type Art } from "../../actions/library/art";
import { draftAround } from "../../actions/world/drafts";
import { renderInView } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { classOf } from "../../rules/creatures/class-of";
import { hasTaken, type ClassGrant } from "../../rules/creatures/classes";
import type { Character } from "../../rules/creatures/types";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
import { workButtons } from "../shared/kit/button-keys";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { growthView, type GrowthContext } from "./context";
import { heroAfter, pickingsFor, requestFor, type GrowthStep, type Picking } from "./step";

/** Shows what a level, a class or a change of picks would do to a hero, and asks before it is done. */
class GrowthWindow extends GameWindow<GrowthContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-growth"],
    position: { width: 680, height: "auto" as const },
    actions: {
      pick: command((window: GrowthWindow, { key, value }) => {
        window.#chosen.set(key, value);
        return window.render();
      }),
      look: command((window: GrowthWindow, { value }) => {
        window.#look = value;
        return window.render();
      }),
      confirm: command((window: GrowthWindow) => window.#confirm()),
      cancel: command((window: GrowthWindow) => window.close()),
    },
  };

  static override PARTS = partsIn("growth", "hero", "choices", "foot");

  readonly #opener = document.activeElement as HTMLElement | null;
  readonly #chosen = new Map<string, string>();
  /** Blank keeps the one that they have. */
  #look: string;
  /** The hero as the window last showed them, so that a level taken elsewhere meanwhile isn't taken twice. */
  #shown: Character;

  constructor(
    private readonly art: Art,
    readonly actor: Actor.Implementation,
    private readonly step: GrowthStep,
  ) {
    super();
    this.#shown = creatureOf(actor) as Character;
    this.#look = step.to === "class" ? suggestedLook(art, this.#shown, step.grant) : "";
  }

  override get title(): string {
    return t({ level: "Show.LevelUp", class: "Growth.Change", picks: "Setting.techniques.name" }[this.step.to]);
  }

  watches(actor: Actor.Implementation | undefined): boolean {
    return actor === this.actor || actor?.type === "party";
  }

  #pickings(): Promise<Picking[]> {
    return pickingsFor(draftAround({ actor: this.actor.uuid }), heroAfter(this.step, this.#shown), this.#chosen);
  }

  protected async context(): Promise<GrowthContext> {
    if (!this.#isOvertaken()) this.#shown = creatureOf(this.actor) as Character;
    return growthView(this.art, this.step, this.#shown, await this.#pickings(), this.#look);
  }

  /** What it offers has been taken from another seat, or the level before it has been undone. */
  #isOvertaken(): boolean {
    const hero = creatureOf(this.actor);
    if (this.step.to === "class") return hasTaken(hero, this.step.grant);
    return this.step.to === "level" && hero.level !== this.#shown.level;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("keydown", (event) => {
      workButtons(event, element.querySelectorAll<HTMLElement>(".window-content button:enabled"), () => this.close());
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    // The window has gone, and the cursor with it, unless the user has moved on.
    if (document.activeElement === document.body) this.#opener?.focus();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#isOvertaken()) void this.close();
  }

  async #confirm(): Promise<unknown> {
    const pickings = await this.#pickings();
    const unanswered = pickings.find(({ chosen }) => !chosen);
    if (unanswered) {
      warn(t("Growth.PickFirst", { pick: unanswered.title }));
      return null;
    }
    const request = requestFor(this.step, this.#shown, pickings, this.#look);
    const card = request && (await act(request));
    if (card || !request) await this.close();
    return card;
  }

  focusFirst(): void {
    if (this.rendered) this.element.querySelector<HTMLElement>("[data-action=pick], [data-action=confirm]")?.focus();
  }
}

/** Someone who wears a look of their old class is offered the same one of the new. */
function suggestedLook(art: Art, hero: Character, grant: ClassGrant): string {
  const worn = spriteIdIn(hero.sprite || hero.img) ?? "";
  const place = looksOf(art, classOf(hero)?.identifier ?? "").indexOf(worn);
  const looks = looksOf(art, grant.class.identifier);
  const id = place < 0 ? undefined : looks[place % looks.length];
  return id && id !== worn ? artPath("sprites", id) : "";
}

export async function openGrowth(actor: Actor.Implementation, step: GrowthStep): Promise<void> {
  const art = await artLoaded();
  for (const open of foundry.applications.instances.values())
    if (open instanceof GrowthWindow && open.actor === actor) await open.close({ animate: false });
  const window = new GrowthWindow(art, actor, step);
  await renderInView(window);
  window.focusFirst();
}
