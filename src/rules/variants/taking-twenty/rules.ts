import { CHECK_TARGET, checkLabel, checkTerms } from "../../checks/checks";
import { markOf } from "../../combat/marks";
import { requireAble } from "../../creatures/conditions";
import type { Creature } from "../../creatures/types";
import { die } from "../../dice/formula";
import { term } from "../../dice/terms";
import { action } from "../../engine/action";
import type { Offer } from "../../engine/offers";
import type { Play } from "../../engine/play";
import { livingMembers } from "../../party/time";
import { refuse } from "../../refusal";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";
import { ABILITIES, isOneOf, type Ability } from "../../vocabulary";

const BASE = 16;

/** The check that the GM has offered, until it is taken or time passes. */
export const offeredTo = (creature: Creature): Ability | undefined => ABILITIES[markOf(creature, "twenty") ?? -1];

function offerTwenty(play: Play, { ability }: { ability: string }): void {
  if (!isOneOf(ABILITIES, ability)) refuse("Refuse.Unknown", { value: ability, choices: ABILITIES.join(", ") });
  if (play.table.combat) refuse("Refuse.InCombat");
  play.headline(text("Twenty.Take", { check: checkLabel(ability, "check") }), "time:dungeon");
  const members = livingMembers(play.table);
  for (const { id } of members)
    play.pay({ kind: "setMark", who: id, name: "twenty", value: ABILITIES.indexOf(ability) });
  const offers = members.map((member): Offer => ({
    group: `twenty:${member.id}`,
    label: text("Twenty.For", { name: mention(member) }),
    request: { action: "optional", name: "takeTwenty", actor: member.id, order: {} },
  }));
  play.pay({ kind: "offer", offers });
}

async function takeTwenty(play: Play): Promise<void> {
  const { creature, table } = play;
  const ability = offeredTo(creature) ?? refuse("Twenty.NotOffered");
  if (table.combat) refuse("Refuse.InCombat");
  requireAble(table, creature);
  const label = checkLabel(ability, "check");
  play.headline(text("Twenty.Take", { check: label }));
  play.remark(text("Card.Against", { target: CHECK_TARGET }));
  play.pay({ kind: "setMark", who: creature.id, name: "twenty", value: null });
  const terms = [term(text("Setting.takingTwenty.name"), BASE), ...checkTerms(creature, ability, "check")];
  const rolled = await play.roll(creature, { kind: "check", label, dice: [die(6)], terms });
  rolled.success = rolled.total >= CHECK_TARGET;
}

export const ruleSet: RuleSet = (base) =>
  extend(base, { actions: { offerTwenty: action("gm", offerTwenty), takeTwenty: action("owner", takeTwenty) } });
