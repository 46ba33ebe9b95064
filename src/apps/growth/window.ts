import { artLoaded, artPath, looksOf, spriteIdIn, type Art } from "../../actions/library/art";
import { draftAround } from "../../actions/world/drafts";
import { renderInView } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { classOf } from "../../rules/creatures/class-of";
import type { ClassGrant } from "../../rules/creatures/classes";
import type { Character } from "../../rules/creatures/types";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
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
    return actor?.type === "party";
  }

  #pickings(): Promise<Picking[]> {
    return pickingsFor(draftAround({ actor: this.actor.uuid }), heroAfter(this.step, this.#shown), this.#chosen);
  }

  protected async context(): Promise<GrowthContext> {
    const hero = creatureOf(this.actor) as Character;
    if (hero.level === this.#shown.level) this.#shown = hero;
    return growthView(this.art, this.step, this.#shown, await this.#pickings(), this.#look);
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
