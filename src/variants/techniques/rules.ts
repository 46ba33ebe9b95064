import { hasSpent, spend } from "../../rules/combat/spending";
import type { Creature } from "../../rules/creatures/types";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { itemsOf } from "../../rules/items/summary";
import type { Technique } from "../../rules/items/types";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { MAX_SPIRIT } from "../../rules/vocabulary";
import { spirit } from "./fields";
import { learnTechnique } from "./picks";

/** Each gives 1 Spirit, at most once a round. */
type Cause = "landed" | "hurt" | "defended";

/** A monster has it only if it has been given something to spend it on. */
function spiritOf(creature: Creature): number | undefined {
  const isTaught = creature.type === "monster" && itemsOf(creature, "technique").some((technique) => technique.spirit);
  return creature.type === "character" || isTaught ? spirit.of(creature).spirit : undefined;
}

/** Nothing is gained outside a fight, where there are no rounds. */
const mayGain = (draft: Draft, creature: Creature, cause: Cause): boolean =>
  draft.combat !== null && (spiritOf(creature) ?? MAX_SPIRIT) < MAX_SPIRIT && !hasSpent(creature, `spirit:${cause}`);

function gainSpirit(draft: Draft, { who, cause }: { who: string; cause: Cause }): void {
  const creature = draft.creature(who);
  if (!mayGain(draft, creature, cause)) return;
  spend(draft, { who, use: `spirit:${cause}`, per: "round" });
  spirit.set(creature, { spirit: spirit.of(creature).spirit + 1 });
  const isFull = spirit.of(creature).spirit === MAX_SPIRIT;
  if (isFull && creature.side === "party") draft.report(creature, text("Spirit.Full"), { tone: "gold" });
}

function spendSpirit(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const creature = draft.creature(who);
  const had = spirit.of(creature).spirit;
  draft.require(had >= amount, "Refuse.NoSpirit", { name: mention(creature), needed: amount, spirit: had });
  spirit.set(creature, { spirit: Math.max(0, had - amount) });
}

function pickTechniques(context: ActionContext, { techniques }: { techniques: Technique[] }): void {
  // After a level on the same card, that keeps the heading.
  if (!context.title) context.headline(text("Setting.techniques.name"), "type:technique");
  for (const technique of techniques) context.now(change("learnTechnique", { who: context.actor.id, technique }));
}

export const actions = { pickTechniques: action("owner", pickTechniques, { even: "dead" }) };

const changes = { gainSpirit, spendSpirit, learnTechnique };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    spiritOf,
    onHurt(draft, { id: who }) {
      gainSpirit(draft, { who, cause: "hurt" });
    },
    onEvent(context, event) {
      const { draft } = context;
      if (event.moment === "spiritSpent") context.now(change("spendSpirit", { who: event.who, amount: event.amount }));
      if (event.moment !== "landed" && event.moment !== "defended") return;
      const { who, moment: cause } = event;
      if (mayGain(draft, draft.creature(who), cause)) context.onConfirm(change("gainSpirit", { who, cause }));
    },
    actions,
    changes,
  });
