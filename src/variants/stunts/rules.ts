import { checkTerms, D20, passes } from "../../rules/checks/checks";
import { requireReach } from "../../rules/combat/engaging";
import { isWeapon } from "../../rules/combat/hands";
import { foesOf } from "../../rules/combat/sides";
import { mayReact, react, takeAction } from "../../rules/combat/spending";
import { canReact, isFlying, requireAble } from "../../rules/creatures/conditions";
import { lasting, ruleEffect } from "../../rules/creatures/lasting-effects";
import type { Creature } from "../../rules/creatures/types";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { itemOn } from "../../rules/items/inventory";
import { useItem } from "../../rules/items/use";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { ABILITIES, isOneOf } from "../../rules/vocabulary";
import { flight } from "./fields";

export const STUNT_BONUS = 4;
export const DIFFICULTIES = [10, 15, 20, 25, 30, 35, 40];
export const ADVANTAGES = ["attack", "damage", "ac"] as const;
const DISTRACTED = { check: -4, skill: -1 };
const GLIDING = -4;
const OUTFLOWN = 2;
const BEST_FLIER = 4;

export const bonusFor = (difficulty: number): number => (2 * (difficulty - 5)) / 5;

interface Stunt {
  item: string;
  targets: string[];
  ability: string;
  difficulty: number;
  /** One or two of the advantages, which share the bonus. */
  on: string[];
}

async function stunt(context: ActionContext, { item, targets, ability, difficulty, on }: Stunt): Promise<void> {
  const { creature, draft } = context;
  const weapon = itemOn(creature, item, isWeapon);
  const chosen = ADVANTAGES.filter((advantage) => on.includes(advantage));
  if (!isOneOf(ABILITIES, ability)) refuse("Refuse.Unknown", { value: ability, choices: ABILITIES.join(", ") });
  if (!DIFFICULTIES.includes(difficulty))
    refuse("Refuse.Unknown", { value: difficulty, choices: DIFFICULTIES.join(", ") });
  if (chosen.length < 1 || chosen.length > 2) refuse("Stunt.OneOrTwo");
  if (!draft.combat) refuse("Refuse.NoCombat");
  requireAble(draft, creature, ["afraid"]);
  requireReach(draft, creature, draft.creature(targets[0] ?? refuse("Refuse.PickTarget")), weapon);
  const title = text("Stunt.Title");
  context.headline(title, weapon.img);
  context.remark(text("Card.Against", { target: difficulty }));
  context.now({ kind: "spend", who: creature.id, use: `stunt:${ability}`, per: "fight", once: true });
  if (!(await passes(context, creature, ability, "check", [term(title, STUNT_BONUS)], difficulty))) {
    takeAction(context, creature);
    return;
  }
  const share = bonusFor(difficulty) / chosen.length;
  const termsOn = (advantage: (typeof ADVANTAGES)[number]) => (chosen.includes(advantage) ? [term(title, share)] : []);
  await useItem(context, { item, targets, twist: { attackTerms: termsOn("attack"), damageTerms: termsOn("damage") } });
  if (chosen.includes("ac"))
    context.onConfirm({
      kind: "afflict",
      who: creature.id,
      effect: ruleEffect("stunt", title, { ac: share }, "turnStart"),
    });
}

export const rivalFliers = (draft: Draft, flier: Creature): Creature[] =>
  isFlying(flier) ? foesOf(draft, flier).filter(isFlying) : [];

/** Enemy fliers answer if they can. One who can't has no result, and is beaten by any. */
async function outfly(context: ActionContext): Promise<void> {
  const { creature, draft } = context;
  const rivals = rivalFliers(draft, creature);
  requireAble(draft, creature);
  if (!rivals.length) refuse("Stunt.NoRival", { name: mention(creature) });
  const label = text("Stunt.Outfly");
  context.headline(label, "condition:flying");
  takeAction(context, creature);
  const results = new Map<Creature, number>(rivals.map((rival) => [rival, -Infinity]));
  for (const flier of [creature, ...rivals.filter((rival) => canReact(rival) && mayReact(draft, rival, "interrupt"))]) {
    if (flier !== creature) react(context, flier, "interrupt");
    const terms = [
      ...checkTerms(flier, "dex", "check"),
      term(text("Field.glides"), flight.of(flier).glides ? GLIDING : 0),
    ];
    results.set(flier, (await context.roll(flier, { kind: "plain", label, dice: D20, terms })).total);
  }
  for (const [{ id }, total] of results) {
    const beaten = [...results.values()].filter((other) => other < total).length;
    const attack = beaten === results.size - 1 ? BEST_FLIER : OUTFLOWN;
    if (beaten)
      context.onConfirm({
        kind: "afflict",
        who: id,
        effect: ruleEffect("outfly", label, { attack }, lasting(draft, 1)),
      });
  }
}

export const actions = { stunt: action("owner", stunt, { confirmable: true }), outfly: action("owner", outfly) };

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async distraction(context, kind) {
      if (!context.draft.combat?.round || (await passes(context, context.creature, "con", "check"))) return [];
      return [term(text("Stunt.Distracted"), DISTRACTED[kind])];
    },
    actions,
  });
