import { CHECK_TARGET, checkLabel, checkTerms } from "../../rules/checks/checks";
import { requireAble } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import { die } from "../../rules/dice/formula";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import type { Offer } from "../../rules/engine/offers";
import { requestsOf } from "../../rules/engine/optional";
import { livingMembers } from "../../rules/party/time";
import { refuse } from "../../rules/refusal";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { ABILITIES, isOneOf, type Ability } from "../../rules/vocabulary";
import { twenty } from "./fields";

const BASE = 16;

export const offeredTo = (creature: Creature): Ability | undefined => twenty.of(creature).offered || undefined;

function offerTwenty(context: ActionContext, { ability }: { ability: string }): void {
  if (!isOneOf(ABILITIES, ability)) refuse("Refuse.Unknown", { value: ability, choices: ABILITIES.join(", ") });
  if (context.draft.combat) refuse("Refuse.InCombat");
  context.headline(text("Twenty.Take", { check: checkLabel(ability, "check") }), "time:dungeon");
  const members = livingMembers(context.draft);
  for (const member of members) context.now(twenty.change(member, { offered: ability }));
  const offers = members.map((member): Offer => ({
    group: `twenty:${member.id}`,
    label: text("Twenty.For", { name: mention(member) }),
    request: requestsOf<typeof actions>()("takeTwenty", member.id, { ability }),
  }));
  context.now({ kind: "offer", offers });
}

/** A card's button is for the check that it offered, and no later one. */
function requireOffered(draft: Draft, { actor, ability }: { actor: string; ability?: Ability }): Ability {
  const creature = draft.creature(actor);
  const offered = offeredTo(creature);
  if (!offered || (ability && ability !== offered)) refuse("Twenty.NotOffered");
  if (draft.combat) refuse("Refuse.InCombat");
  requireAble(draft, creature);
  return offered;
}

async function takeTwenty(context: ActionContext, order: { ability?: Ability }): Promise<void> {
  const { creature, draft } = context;
  const ability = requireOffered(draft, { ...order, actor: creature.id });
  const label = checkLabel(ability, "check");
  context.headline(text("Twenty.Take", { check: label }));
  context.remark(text("Card.Against", { target: CHECK_TARGET }));
  context.now(twenty.change(creature, { offered: "" }));
  const terms = [term(text("Setting.takingTwenty.name"), BASE), ...checkTerms(creature, ability, "check")];
  const rolled = await context.roll(creature, { kind: "check", label, dice: [die(6)], terms });
  rolled.success = rolled.total >= CHECK_TARGET;
}

export const actions = {
  offerTwenty: action("gm", offerTwenty),
  takeTwenty: action("owner", takeTwenty, { requires: requireOffered }),
};

export const ruleSet: RuleSet = (base) => extend(base, { actions });
