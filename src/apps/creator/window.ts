import { say } from "../../actions/cards/wording";
import { anyLook, artLoaded, artPath, type Art } from "../../actions/library/art";
import { openClasses } from "../../actions/library/content";
import { content } from "../../actions/library/content-port";
import { partySnapshot } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { draftAround } from "../../actions/world/drafts";
import { throwDie } from "../../dice/foundry-dice";
import { openSheet } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import {
  ARRAYS,
  assign,
  crystalAllowance,
  crystalsFor,
  faultAt,
  featuresFor,
  KIT_SIZE,
  randomBlueprint,
  STEPS,
  suitedTo,
  type ArrayName,
  type Blueprint,
  type CreationStep,
  type Options,
} from "../../rules/creation/blueprint";
import { grantFrom } from "../../rules/creatures/classes";
import type { Crystal } from "../../rules/items/types";
import { isCaster } from "../../rules/magic/economy";
import { sameValue } from "../../rules/schema/values";
import { text } from "../../rules/text";
import { ABILITIES, isOneOf, type Ability } from "../../rules/vocabulary";
import { creatureOf } from "../play/snapshot";
import { act } from "../shared/kit/act";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { windows } from "../windows";
import { buildCharacter, choosesCrystals, creationOptions, looksFor, magicKit } from "./build";
import { creatorView, type CreatorContext } from "./context";

const ONE_CHOICE: CreationStep[] = ["class", "feature", "weapon", "look"];

/** A mage starts with different spells, so a second press puts one back, unless there are no others to take. */
function toggled(chosen: Crystal[], pressed: Crystal[], offered: number): Crystal[] {
  const others = chosen.filter((crystal) => !pressed.includes(crystal));
  return others.length < chosen.length && new Set(chosen).size < offered ? others : [...chosen, ...pressed];
}

/** Makes a character step by step, or promotes a retainer through the steps that it lacks. */
class Creator extends GameWindow<CreatorContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-creator"],
    position: { width: 900, height: 680 },
    window: { resizable: true },
    actions: {
      step: command((creator: Creator, { value }) => {
        if (isOneOf(STEPS, value)) creator.#step = value;
        return creator.render();
      }),
      next: command((creator: Creator) => {
        creator.#advance();
        return creator.#showStep();
      }),
      choose: command((creator: Creator, { value }) => creator.#choose(value)),
      array: command((creator: Creator, { value }) => creator.#takeArray(value as ArrayName)),
      score: command(
        (creator: Creator, { key, value }) => isOneOf(ABILITIES, key) && creator.#score(key, Number(value)),
      ),
      rollName: command((creator: Creator) => creator.#change({ name: content.name() })),
      random: command((creator: Creator) => creator.#randomise()),
      finish: command((creator: Creator) => creator.#finish()),
    },
  };
  static override PARTS = partsIn("creator", "steps", "choices", "preview");

  #blueprint: Blueprint = { name: "", img: "", abilities: assign(ARRAYS.focused, ABILITIES), crystals: [], kit: [] };
  #steps: readonly CreationStep[] = STEPS;
  #step: CreationStep;
  #unlocked = partySnapshot()?.unlocked;
  /** The scores are only a suggestion until the player has looked at them, and follow the class until changed. */
  #scores: "suggested" | "seen" | "chosen" = "suggested";
  /** What the player has picked or typed, which Random leaves alone. */
  readonly #own: { grant?: Blueprint["grant"]; name?: string } = {};

  constructor(
    private readonly art: Art,
    private readonly choices: Options,
    private readonly retainer?: Actor.Implementation,
  ) {
    super();
    if (retainer) {
      const person = creatureOf(retainer);
      Object.assign(this.#blueprint, { name: person.name, img: person.img, grant: grantFrom(person) });
      this.#steps = [
        ...(grantFrom(person) ? [] : ["class" as const]),
        "abilities",
        "feature",
        ...(isCaster(person) ? [] : ["crystals" as const]),
      ];
    }
    this.#step = this.#steps[0] ?? "class";
    this.#blueprint.abilities = suitedTo(this.#blueprint.grant, this.#blueprint.abilities);
  }

  override get title(): string {
    return this.retainer ? `${t("Action.Promote")}: ${this.retainer.name}` : t("Creator.Title");
  }

  get #openSteps(): CreationStep[] {
    return this.#steps.filter(
      (step) => step !== "crystals" || (choosesCrystals() && crystalAllowance(this.#blueprint) > 0),
    );
  }

  #fault(step: CreationStep) {
    if (step === "abilities" && this.#scores === "suggested" && this.#step !== step)
      return text("Creator.Needs.abilities");
    return faultAt(step, this.#blueprint, choosesCrystals());
  }

  /** The GM may unlock a class while it is open. */
  watches(actor: Actor.Implementation | undefined): boolean {
    return actor?.type === "party" && !sameValue(this.#unlocked, partySnapshot()?.unlocked);
  }

  protected async context(): Promise<CreatorContext> {
    const unlocked = partySnapshot()?.unlocked;
    if (!sameValue(this.#unlocked, unlocked)) this.choices.classes = await openClasses();
    this.#unlocked = unlocked;
    const isUnseen = (id: CreationStep): boolean =>
      id === this.#step && id === "abilities" && this.#scores !== "chosen";
    const steps = this.#openSteps.map((id) => ({ id, done: !this.#fault(id) && !isUnseen(id) }));
    if (this.#step === "abilities" && this.#scores === "suggested") this.#scores = "seen";
    return creatorView(this.art, this.choices, this.#blueprint, steps, this.#step, this.retainer !== undefined);
  }

  /** Changes the blueprint, and drops earlier choices that no longer fit it. */
  #change(changes: Partial<Blueprint>): Promise<unknown> {
    const blueprint = Object.assign(this.#blueprint, changes);
    if (changes.abilities) this.#scores = "chosen";
    if (this.#scores !== "chosen") blueprint.abilities = suitedTo(blueprint.grant, blueprint.abilities);
    if (blueprint.feature && !featuresFor(this.choices, blueprint).includes(blueprint.feature))
      blueprint.feature = undefined;
    const legal = blueprint.crystals.filter((crystal) => crystalsFor(this.choices, blueprint).includes(crystal));
    blueprint.crystals = legal.slice(Math.max(0, legal.length - crystalAllowance(blueprint)));
    blueprint.kit = blueprint.kit.slice(-KIT_SIZE);
    return this.render();
  }

  async #randomise(): Promise<unknown> {
    const { grant, name = "" } = this.#own;
    const choices = grant ? { ...this.choices, classes: [grant] } : this.choices;
    const blueprint = randomBlueprint(choices, name.trim() || content.name(), throwDie, choosesCrystals());
    const img = (await anyLook(blueprint.grant?.class.identifier ?? "")) || blueprint.img;
    this.#step = "name";
    return this.#change({ ...blueprint, img });
  }

  /** The focus would otherwise be left on Random, where the Enter that meant Next would throw the choices away. */
  async #showStep(): Promise<void> {
    await this.#change({});
    this.element.querySelector<HTMLElement>("input[name=name]")?.focus();
  }

  #advance(): void {
    const steps = this.#openSteps;
    this.#step = steps[steps.indexOf(this.#step) + 1] ?? this.#step;
  }

  #choose(origin: string): Promise<unknown> {
    const { classes, features, weapons, crystals, kit } = this.choices;
    const blueprint = this.#blueprint;
    const named = <T extends { origin: string }>(list: T[]): T[] => list.filter((option) => option.origin === origin);
    const grant = classes.find((option) => option.class.origin === origin);
    const changes: Partial<Record<CreationStep, Partial<Blueprint>>> = {
      class: { grant, ...(!this.retainer && { img: artPath("sprites", looksFor(this.art, grant)[0] ?? "") }) },
      look: { img: origin },
      feature: { feature: named(features)[0] },
      weapon: { weapon: named(weapons)[0] },
      crystals: { crystals: toggled(blueprint.crystals, named(crystals), crystalsFor(this.choices, blueprint).length) },
      kit: { kit: [...blueprint.kit, ...named(kit)] },
    };
    const step = this.#step;
    Object.assign(blueprint, changes[step]);
    if (step === "class") this.#own.grant = grant;
    if (ONE_CHOICE.includes(step)) this.#advance();
    return this.#showStep();
  }

  /** Gives an ability a score by trading with the last ability that has it. */
  #score(ability: Ability, score: number): Promise<unknown> {
    const { abilities } = this.#blueprint;
    const other = ABILITIES.findLast((candidate) => abilities[candidate] === score) ?? ability;
    return this.#change({ abilities: { ...abilities, [other]: abilities[ability], [ability]: score } });
  }

  async #finish(): Promise<void> {
    const blueprint = this.#blueprint;
    const unfinished = this.#openSteps.find((step) => this.#fault(step));
    const { abilities, grant, feature } = blueprint;
    if (unfinished || !feature) {
      this.#step = unfinished ?? "feature";
      warn(say(this.#fault(this.#step) ?? ""));
      await this.render();
      return;
    }
    const { retainer } = this;
    const kit = retainer && this.#steps.includes("crystals") ? await magicKit(blueprint) : [];
    const made = retainer
      ? (await act({ action: "promote", actor: retainer.uuid, abilities, grant, feature, kit })) && retainer
      : await buildCharacter(blueprint, 1, true);
    if (!made) return;
    await this.close();
    await openSheet(made);
    if (draftAround({ actor: made.uuid }).rules.spiritOf(creatureOf(made)) !== undefined) await windows.picks(made);
  }

  #takeArray(name: ArrayName): Promise<unknown> {
    const { abilities } = this.#blueprint;
    return this.#change({
      abilities: assign(
        ARRAYS[name],
        ABILITIES.toSorted((a, b) => abilities[b] - abilities[a]),
      ),
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const name = (this.#own.name = (target as HTMLInputElement).value);
      void this.#change({ name, img: this.#blueprint.img || iconPath("type:character") });
    });
    this.element.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && (target as HTMLElement).matches("input"))
        this.element.querySelector<HTMLElement>("[data-action=finish]")?.click();
    });
  }
}

export async function openCreator(retainer?: Actor.Implementation): Promise<unknown> {
  await rulesLoaded();
  return new Creator(await artLoaded(), await creationOptions(), retainer).render({ force: true });
}
