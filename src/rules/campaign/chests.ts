import { rollSkill } from "../checks/skill-rolls";
import type { Chest } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { ItemState } from "../items/types";
import { partyOn } from "../party/place";
import { livingMembers } from "../party/time";
import { bank } from "../party/treasure";
import { refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import { callForPage } from "../story/memory";
import { plainName, text } from "../text";
import { holdsAnything, takeHoard } from "./hoards";
import { preparedAt } from "./prepared";
import { offerRolls } from "./roll-requests";

export const isTrapped = ({ trap, disarmed, paid }: Chest): boolean =>
  Boolean(trap.damage || trap.condition) && !disarmed && !paid;

/** The key that someone in the party, or its stash, holds. */
export function keyTo(draft: Draft, { key }: Chest): ItemState | undefined {
  const items = key ? [partyOn(draft), ...peopleOn(draft)].flatMap((carrier) => carrier.items) : [];
  return items.find(({ name }) => plainName(name) === plainName(key));
}

export function workTrap(draft: Draft, { who, disarms }: { who: string; disarms: boolean }): void {
  const chest = preparedAt(draft, who, "chest");
  chest.trapFound = true;
  chest.disarmed ||= disarms;
}

function shutChest(context: ActionContext, id: string): Chest {
  const chest = preparedAt(context.draft, id, "chest");
  if (chest.paid) refuse("Refuse.Taken");
  return chest;
}

/** The name that the GM gave it may say too much, until they have shown it. */
function headlineFor(context: ActionContext, chest: Chest): void {
  context.headline(chest.hidden ? text("Party.Treasure") : chest.name, "party:treasure");
}

/** With no opener named, the first to answer the trap is the one who was opening it. */
async function lift(context: ActionContext, chest: Chest, opener: string | undefined): Promise<void> {
  const { save: ability, everyone, ...trap } = chest.trap;
  const springs = isTrapped(chest);
  if (springs) context.tell(text("Chest.Springs"));
  bank(context, await takeHoard(context, chest), 0);
  callForPage(context, chest);
  if (!holdsAnything(chest)) context.note(partyOn(context.draft), text("Chest.Empty"));
  if (!springs) return;
  context.usedChance = true;
  const victims = everyone || !opener ? livingMembers(context.draft).map(({ id }) => id) : [opener];
  offerRolls(context, victims, { test: { kind: "save", ability, modifier: 0 }, trap }, !everyone);
}

/** `isUnlocked` is for a page that has dealt with the lock in its own way. */
export async function openChest(
  context: ActionContext,
  { to, by, isUnlocked }: { to: string; by?: string; isUnlocked?: boolean },
): Promise<void> {
  const chest = shutChest(context, to);
  const key = chest.locked ? keyTo(context.draft, chest) : undefined;
  const isToldOpen = isUnlocked === true && context.draft.world.storybook !== undefined;
  context.draft.require(!chest.locked || key !== undefined || isToldOpen, "Refuse.ChestLocked");
  headlineFor(context, chest);
  if (key) context.remark(text("Chest.WithKey", { item: key.name }));
  await lift(context, chest, by);
}

export const CHEST_SKILLS = ["locks", "force", "search", "devices"] as const;

/** Locks and Force open it, Search finds its trap, and Devices disarms that. */
export async function workChest(
  context: ActionContext,
  { to, skill }: { to: string; skill: (typeof CHEST_SKILLS)[number] },
): Promise<void> {
  const chest = shutChest(context, to);
  const { creature } = context;
  // A player who saw the die would know that a failed search means nothing.
  const passed = await rollSkill(context, { skill, unseen: skill === "search" });
  if (skill === "locks" || skill === "force") {
    if (!passed) return;
    headlineFor(context, chest);
    await lift(context, chest, creature.id);
  } else if (passed && isTrapped(chest)) {
    context.now({ kind: "workTrap", who: to, disarms: skill === "devices" });
    context.note(creature, text(skill === "devices" ? "Chest.Disarms" : "Chest.FindsTrap"), { tone: "gold" });
  } else if (skill === "search") context.note(creature, text("Chest.FindsNothing"));
}
