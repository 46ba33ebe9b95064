import { say, seenAs } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { actorUuids, userTargets } from "../../foundry/tokens";
import { obstacleTo } from "../../rules/combat/engaging";
import { isWeapon } from "../../rules/combat/hands";
import { alliesOf, creaturesOn, fighters, foesOf } from "../../rules/combat/sides";
import { has, isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import { isHarmful } from "../../rules/effects/registry";
import { aimedEffects, heals, isOffensive, revives } from "../../rules/effects/traits";
import type { Draft } from "../../rules/engine/draft";
import type { Aimed, Power } from "../../rules/items/types";
import { areaOf } from "../../rules/magic/targets";
import { weaponFor } from "../../rules/techniques/known";
import { ask, pick } from "../shared/kit/prompts";

export function companions(): Creature[] {
  const draft = draftAround({ actor: PARTY_UUID });
  return creaturesOn(draft, draft.world.members).filter(isKnown);
}

export const targetedBy = (user: Creature): Creature[] =>
  creaturesOn(draftAround({ actor: user.id }), [...new Set(actorUuids(userTargets()))]);

export const isHelpful = (item: Aimed): boolean => item.type !== "weapon" && !isOffensive(item);

export function choiceOf(creature: Creature, note = "") {
  const { name, img } = seenAs(creature.id);
  const health =
    creature.side === "party" && creature.type !== "summon" && knowsNumbers(creature.id)
      ? `${creature.hp.value} / ${creature.hp.max}`
      : "";
  return { id: creature.id, label: name, img, note: note || (isOut(creature) ? t("Prompt.Down") : health) };
}

export interface Candidate {
  creature: Creature;
  /** Why it can't be reached, if it can't. */
  obstacle: string;
  /** The item is very likely meant for someone like this, so the cursor may start here. */
  likely: boolean;
}

/** Whom the item could be meant for, likeliest first. */
export function candidatesFor(draft: Draft, user: Creature, item: Aimed, thrown = false): Candidate[] {
  const helpful = isHelpful(item);
  const present = draft.combat ? fighters(draft) : helpful ? alliesOf(draft, user) : [];
  const weapon =
    item.type === "technique" ? (weaponFor(draft.rules, user, item) ?? null) : isWeapon(item) ? item : null;
  const raises = item.type !== "weapon" && revives(item);
  const candidates = present
    .filter(
      (other) => isKnown(other) && !has(other, "fled") && (helpful || (other.id !== user.id && !has(other, "dead"))),
    )
    .map((creature) => {
      const obstacle = say(obstacleTo(draft, user, creature, weapon, thrown) ?? "");
      const fit = helpful ? has(creature, "dead") === raises : !isOut(creature);
      return { creature, obstacle, likely: (creature.side === user.side) === helpful && fit && !obstacle };
    });
  const rank = ({ creature, likely }: Candidate): number =>
    Number((creature.side === user.side) !== helpful) * 2 + Number(!likely);
  const health = ({ creature: { id, hp } }: Candidate): number =>
    item.type !== "weapon" && heals(item) && hp.max && knowsNumbers(id) ? hp.value / hp.max : 1;
  return candidates.sort((a, b) => rank(a) - rank(b) || health(a) - health(b));
}

/** An area spell proposes everyone that it would catch, and the caster may edit the list. */
export async function editArea(
  draft: Draft,
  user: Creature,
  power: Power,
  targeted: Creature[],
): Promise<string[] | null> {
  const caught = [...areaOf(draft, user, power, targeted[0]), ...targeted];
  const proposed = (caught.length ? caught : foesOf(draft, user)).map(({ id }) => id);
  const listed = candidatesFor(draft, user, power)
    .filter(({ obstacle, likely }) => (power.type === "technique" ? likely : !obstacle))
    .map(({ creature }) => creature);
  const everyone = [...listed, ...(proposed.includes(user.id) ? [user] : [])];
  const ticks = everyone.map(
    ({ id }, index) => [`target${index}`, { label: seenAs(id).name, value: proposed.includes(id) }] as const,
  );
  const answers = await ask(
    t("Prompt.Area", { item: power.name }),
    t(power.type === "technique" ? "Action.Use" : "Action.Cast"),
    Object.fromEntries(ticks),
  );
  const chosen = everyone.filter((_, index) => answers?.[`target${index}`]).map(({ id }) => id);
  return chosen.length ? chosen : null;
}

/** The user's targets, else their pick from a list. Null if they back out; empty to leave it to the rules. */
export async function chooseTargets(user: Creature, item: Aimed, thrown = false): Promise<string[] | null> {
  const draft = draftAround({ actor: user.id });
  const aim = item.type === "weapon" ? "foe" : item.target;
  if (aim === "self" || aim === "allies" || (aim === "foes" && draft.combat)) return [];
  // A target left over from the last attack is passed over if it has fallen, or if this is meant for a friend.
  const suits = (target: Creature): boolean =>
    isHelpful(item) ? target.side === user.side || aimedEffects(item).some(isHarmful) : !has(target, "dead");
  const targeted = targetedBy(user).filter(suits);
  if (aim === "area" && draft.combat && item.type !== "weapon") return editArea(draft, user, item, targeted);
  if (targeted.length) return targeted.map(({ id }) => id);
  const candidates =
    item.type === "consumable" && !draft.combat && !revives(item) ? [] : candidatesFor(draft, user, item, thrown);
  if (!candidates.length) return [];
  const chosen = await pick(
    t("Prompt.Target", { item: item.name }),
    candidates.map(({ creature, obstacle, likely }) => ({ ...choiceOf(creature, obstacle), wary: !likely })),
  );
  return chosen && [chosen.id];
}
