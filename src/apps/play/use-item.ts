import { say } from "../../actions/cards/wording";
import type { Performed } from "../../actions/pipeline/posting";
import { currentRules, rulesLoaded } from "../../actions/records/rules-in-force";
import { snapshotAt } from "../../actions/world/snapshots";
import type { ItemUse } from "../../documents/item";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import { kindOf } from "../../rules/effects/registry";
import { isScroll, isUsable, type Aimed } from "../../rules/items/types";
import { costOf, wouldOverdraw } from "../../rules/magic/payment";
import { asPrimed } from "../../rules/techniques/priming";
import { FROM_WINDOW } from "../shared/kit/act";
import { ask, confirm, pick } from "../shared/kit/prompts";
import { chooseTargets } from "./targeting";

export async function askModifiers(item: Aimed, message?: string): Promise<ItemUse | null> {
  const numbers = {
    modifier: { label: t("Prompt.Modifier"), value: 0 },
    damageModifier: { label: t("Prompt.DamageModifier"), value: 0 },
  };
  if (item.type !== "weapon") return ask(item.name, t("Action.Roll"), numbers, message);
  const surprise = { label: t("Prompt.Surprise"), value: false };
  const answers = await ask(item.name, t("Action.Roll"), { ...numbers, surprise }, message);
  return answers && { ...answers, surprise: answers.surprise || undefined };
}

/** What an item's effects leave to its user, such as the element to ward. Null if they back out. */
export async function askParticulars(item: Aimed, targets: string[]): Promise<ItemUse | null> {
  const target = snapshotAt(targets[0] ?? "");
  const answers: ItemUse = {};
  for (const effect of item.type === "weapon" ? [] : item.effects) {
    const choices = kindOf(effect).choices?.(effect, isCreature(target) ? target : undefined) ?? [];
    const isAnswered = Object.keys(choices[0]?.sets ?? {}).some((option) => option in answers);
    if (choices.length < 2 || isAnswered) continue;
    const chosen = await pick(
      item.name,
      choices.map(({ label, sets }) => ({ label: say(label), sets })),
    );
    if (!chosen) return null;
    Object.assign(answers, chosen.sets);
  }
  return answers;
}

export async function useOn(item: Item.Implementation, targets: string[], options: ItemUse): Performed {
  const used = item.system.snapshot() as Aimed;
  const user = snapshotAt(item.actor?.uuid ?? "");
  const isRisky = isCreature(user) && used.type === "crystal" && wouldOverdraw(currentRules(), user, used);
  if (isRisky && !(await confirm(used.name, t("Prompt.Overdraw"), t("Action.Cast")))) return null;
  const isOnSelf = used.type !== "weapon" && used.target === "self";
  const particulars = await askParticulars(used, isOnSelf && user ? [user.id] : targets);
  return (
    particulars &&
    item.use({ ...options, ...particulars, targets: targets.flatMap((uuid) => actorAt(uuid) ?? []) }, FROM_WINDOW)
  );
}

/** Uses an item from a window or the hotbar, asking for whatever is missing. Backing out spends nothing. */
export async function useFromWindow(item: Item.Implementation, preset: ItemUse, askFirst: boolean): Performed {
  const snapshot = item.system.snapshot();
  const user = snapshotAt(item.actor?.uuid ?? "");
  if (!isCreature(user) || !isUsable(snapshot) || snapshot.type === "nexus")
    return item.use({ ...preset, targets: [] }, FROM_WINDOW);
  const options = askFirst ? await askModifiers(snapshot) : {};
  const targets = options && (await chooseTargets(user, asPrimed(user, snapshot), preset.thrown));
  return targets && useOn(item, targets, { ...preset, ...options });
}

/** A hotbar button doesn't show whether its crystal is set, so burning one asks first. */
export async function useUnseen(item: Item.Implementation, keep: boolean): Performed {
  await rulesLoaded();
  const stone = item.system.snapshot();
  const user = snapshotAt(item.actor?.uuid ?? "");
  const burns =
    !keep &&
    isCreature(user) &&
    stone.type === "crystal" &&
    costOf(currentRules(), user, stone).burns &&
    !isScroll(stone);
  if (burns && !(await confirm(item.name, t("Prompt.Burn", { item: item.name }), t("Action.Burn")))) return null;
  return useFromWindow(item, { keep }, false);
}
