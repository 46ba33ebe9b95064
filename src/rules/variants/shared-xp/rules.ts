import { situational } from "../../checks/checks";
import { markOf } from "../../combat/marks";
import { alliesOf } from "../../combat/sides";
import { takeAction } from "../../combat/spending";
import { bareCondition, has, isOut, requireAble } from "../../creatures/conditions";
import { isPerson, type Character, type Creature } from "../../creatures/types";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import type { Crystal } from "../../items/types";
import { refuse } from "../../refusal";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";

declare module "../../items/types" {
  interface Crystal {
    xpCost?: number;
  }
}

const MAX_DONORS = 3;
const [PER_HIT_DIE, PER_SENTIENT_HIT_DIE] = [25, 100];

export const lendsTo = (donor: Creature, caster: Creature): boolean =>
  markOf(donor, `donor:${caster.id}`) !== undefined;

export const offeringOf = (caster: Creature): number => markOf(caster, "offering") ?? 0;

const donorsOf = (table: Table, caster: Creature): Character[] =>
  alliesOf(table, caster)
    .filter(isPerson)
    .filter((ally) => lendsTo(ally, caster) && !isOut(ally));

/** A donor agrees beforehand, for one casting. Asking again takes it back. */
function lendXP(play: Play, { to }: { to: string }): void {
  const { table } = play;
  const [donor, caster] = [table.person(play.actor.id), table.person(to)];
  const lending = !lendsTo(donor, caster);
  if (donor === caster) refuse("Refuse.SameOwner");
  if (lending && donorsOf(table, caster).length >= MAX_DONORS) refuse("SharedXP.Enough", { max: MAX_DONORS });
  play.headline(text(lending ? "SharedXP.Lends" : "SharedXP.Withdraws", { name: mention(caster) }), "level:up");
  play.pay({ kind: "setMark", who: donor.id, name: `donor:${to}`, value: lending ? 1 : null });
}

/** Each sacrifice takes the caster's action, which is the round that it adds to the casting. */
function sacrifice(play: Play, { to, multiplier = 1 }: { to: string; multiplier?: number }): void {
  const { creature: caster, table } = play;
  const victim = table.creature(to);
  situational(multiplier);
  requireAble(table, caster);
  if (victim === caster || victim.type === "summon" || has(victim, "dead") || multiplier < 1) refuse("SharedXP.Unfit");
  const sentient = isPerson(victim) || victim.tags.includes("sentient");
  const worth = Math.max(1, victim.level) * (sentient ? PER_SENTIENT_HIT_DIE : PER_HIT_DIE) * multiplier;
  play.headline(text("SharedXP.Sacrifice"), "condition:dead");
  takeAction(play, caster);
  play.pay({ kind: "afflict", who: to, effect: bareCondition("dead") });
  play.pay({ kind: "setMark", who: caster.id, name: "offering", value: offeringOf(caster) + worth });
  play.note(caster, text("SharedXP.Saved"), { amount: worth, tone: "gold" });
}

function payXP(table: Table, { who, amount }: { who: string; amount: number }): void {
  const payer = table.person(who);
  table.require(payer.xp >= amount, "SharedXP.Short", { name: mention(payer), needed: amount, xp: payer.xp });
  payer.xp = Math.max(0, payer.xp - amount);
  table.report(payer, text("SharedXP.Pays"), { amount, tone: "gold" });
}

function shareCost(play: Play, caster: Character, { xpCost = 0 }: Crystal): void {
  const donors = donorsOf(play.table, caster).slice(0, MAX_DONORS);
  const cost = Math.max(0, xpCost - offeringOf(caster));
  const share = Math.floor(cost / (donors.length + 1));
  play.pay({ kind: "setMark", who: caster.id, name: "offering", value: null });
  play.pay({ kind: "optional", name: "payXP", detail: { who: caster.id, amount: cost - share * donors.length } });
  for (const { id } of donors) {
    play.pay({ kind: "optional", name: "payXP", detail: { who: id, amount: share } });
    play.pay({ kind: "setMark", who: id, name: `donor:${caster.id}`, value: null });
  }
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async mayCast(play, caster, crystal) {
      const goesAhead = await base.mayCast(play, caster, crystal);
      if (goesAhead && crystal.xpCost && isPerson(caster)) shareCost(play, caster, crystal);
      return goesAhead;
    },
    actions: { lendXP: action("owner", lendXP), sacrifice: action("gm", sacrifice) },
    changes: { payXP },
  });
