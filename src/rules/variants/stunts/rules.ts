import { checkTerms, D20, passes } from "../../checks/checks";
import { isWeapon } from "../../combat/hands";
import { requireReach } from "../../combat/positions";
import { foesOf } from "../../combat/sides";
import { mayReact, react, takeAction } from "../../combat/spending";
import { canReact, isFlying, requireAble } from "../../creatures/conditions";
import { lasting, ruleEffect } from "../../creatures/effects";
import type { Creature } from "../../creatures/types";
import { term } from "../../dice/terms";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { itemOn } from "../../items/inventory";
import { useItem } from "../../items/use";
import { refuse } from "../../refusal";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";
import { ABILITIES, isOneOf } from "../../vocabulary";

declare module "../../creatures/types" {
  interface Living {
    glides?: boolean;
  }
}

export const STUNT_BONUS = 4;
export const DIFFICULTIES = [10, 15, 20, 25, 30, 35, 40];
export const ADVANTAGES = ["attack", "damage", "ac"] as const;
const DISTRACTED = { check: -4, skill: -1 };
const GLIDING = -4;
const [OUTFLOWN, BEST_FLIER] = [2, 4];

export const bonusFor = (difficulty: number): number => (2 * (difficulty - 5)) / 5;

interface Stunt {
  item: string;
  targets: string[];
  ability: string;
  difficulty: number;
  /** One or two of the advantages, which share the bonus. */
  on: string[];
}

async function stunt(play: Play, { item, targets, ability, difficulty, on }: Stunt): Promise<void> {
  const { creature, table } = play;
  const weapon = itemOn(creature, item, isWeapon);
  const chosen = ADVANTAGES.filter((advantage) => on.includes(advantage));
  if (!isOneOf(ABILITIES, ability)) refuse("Refuse.Unknown", { value: ability, choices: ABILITIES.join(", ") });
  if (!DIFFICULTIES.includes(difficulty))
    refuse("Refuse.Unknown", { value: difficulty, choices: DIFFICULTIES.join(", ") });
  if (chosen.length < 1 || chosen.length > 2) refuse("Stunt.OneOrTwo");
  if (!table.combat) refuse("Refuse.NoCombat");
  requireAble(table, creature, ["afraid"]);
  requireReach(table, creature, table.creature(targets[0] ?? refuse("Refuse.PickTarget")), weapon);
  const title = text("Stunt.Title");
  play.headline(title, weapon.img);
  play.remark(text("Card.Against", { target: difficulty }));
  play.pay({ kind: "spend", who: creature.id, use: `stunt:${ability}`, per: "fight", once: true });
  if (!(await passes(play, creature, ability, "check", [term(title, STUNT_BONUS)], difficulty))) {
    takeAction(play, creature);
    return;
  }
  const share = bonusFor(difficulty) / chosen.length;
  const termsOn = (advantage: (typeof ADVANTAGES)[number]) => (chosen.includes(advantage) ? [term(title, share)] : []);
  if (chosen.includes("ac"))
    play.cause({ kind: "afflict", who: creature.id, effect: ruleEffect("stunt", title, { ac: share }, "turnStart") });
  await useItem(play, { item, targets, twist: { attackTerms: termsOn("attack"), damageTerms: termsOn("damage") } });
}

export const rivalFliers = (table: Table, flier: Creature): Creature[] =>
  isFlying(flier) ? foesOf(table, flier).filter(isFlying) : [];

/** Enemy fliers answer if they can. One who can't has no result, and is beaten by any. */
async function outfly(play: Play): Promise<void> {
  const { creature, table } = play;
  const rivals = rivalFliers(table, creature);
  requireAble(table, creature);
  if (!rivals.length) refuse("Stunt.NoRival", { name: mention(creature) });
  const label = text("Stunt.Outfly");
  play.headline(label, "condition:flying");
  takeAction(play, creature);
  const results = new Map<Creature, number>(rivals.map((rival) => [rival, -Infinity]));
  for (const flier of [creature, ...rivals.filter((rival) => canReact(rival) && mayReact(table, rival, "interrupt"))]) {
    if (flier !== creature) react(play, flier, "interrupt");
    const terms = [...checkTerms(flier, "dex", "check"), term(text("Field.glides"), flier.glides ? GLIDING : 0)];
    results.set(flier, (await play.roll(flier, { kind: "plain", label, dice: D20, terms })).total);
  }
  for (const [{ id }, total] of results) {
    const beaten = [...results.values()].filter((other) => other < total).length;
    const attack = beaten === results.size - 1 ? BEST_FLIER : OUTFLOWN;
    if (beaten)
      play.cause({ kind: "afflict", who: id, effect: ruleEffect("outfly", label, { attack }, lasting(table, 1)) });
  }
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async distraction(play, kind) {
      if (!play.table.combat?.round || (await passes(play, play.creature, "con", "check"))) return [];
      return [term(text("Stunt.Distracted"), DISTRACTED[kind])];
    },
    actions: { stunt: { ...action("owner", stunt), confirmable: true }, outfly: action("owner", outfly) },
  });
