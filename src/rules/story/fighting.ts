// A fight that a page has started.
import { cannotRead } from "../buttons/kind";
import { beginFight, type FightOrder } from "../campaign/fights";
import { preparedAt } from "../campaign/prepared";
import { settleEncounter } from "../campaign/settling";
import { creaturesOn } from "../combat/sides";
import { bareCondition, isDown, isOut } from "../creatures/conditions";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { livingMembers } from "../party/time";
import { refuse } from "../refusal";
import { text } from "../text";
import { parseNumber } from "../typed-number";
import type { Cursor } from "./cursor";
import { outcomeOfCombat, type FightOutcome } from "./endings";
import { isChoiceLine, stepIn } from "./lines";
import { storyOn } from "./memory";
import { asPart } from "./parts";
import type { PageStep, ScriptLine } from "./script";
import type { Bookmark, StoryFight, StoryState } from "./state";
import { peek, type Storybook, type StorySetting } from "./storybook";
import { plainWords } from "./values";

/** How it has ended. Undefined while it goes on. */
export function outcomeOfFight({ draft, book }: StorySetting, fight: StoryFight): FightOutcome | undefined {
  const combat = draft.combats.find(fight.combat);
  if (combat) return outcomeOfCombat(draft, combat);
  const encounter = peek(draft, fight.encounter);
  const isBeaten =
    encounter?.type === "encounter" ? encounter.paid : book.progressOf(fight.combat).beaten >= fight.foes;
  if (isBeaten) return "won";
  return livingMembers(draft).every(isDown) ? "lost" : "fled";
}

/** A fight's lines for the start of a round. */
export function roundLinesAt({ line }: Cursor, round: number): ScriptLine[] {
  const isDue = (step: PageStep | undefined): boolean =>
    step !== undefined && [round, "each"].includes(roundIn(step.written));
  return line?.lines.filter((one) => isDue(stepIn(one, "round")) && !isChoiceLine(one)) ?? [];
}

export function roundIn(written: string): number | "each" {
  if (/^(?:each|every)$/.test(plainWords(written))) return "each";
  const round = parseNumber(written)?.value ?? 0;
  return Number.isInteger(round) && round > 0 ? round : cannotRead(written);
}

/** The first round that has begun, has lines, and hasn't had them played. */
export function roundDue(book: Storybook, cursor: Cursor, fight: StoryFight): number | undefined {
  const { round: reached } = book.progressOf(fight.combat);
  for (let round = fight.round + 1; round <= reached; round++) if (roundLinesAt(cursor, round).length) return round;
  return undefined;
}

/** Brings on the foes, unless the GM has already done so by hand. */
export async function startStoryFight(context: ActionContext, order: FightOrder): Promise<StoryFight> {
  const { draft } = context;
  const [encounter = ""] = order.encounters ?? [];
  const fought = () => (encounter ? draft.combats.find(preparedAt(draft, encounter, "encounter").combat) : undefined);
  const sizes = new Map(draft.combats.compared().map(({ after }) => [after?.id, after?.combatants.length]));
  if (!fought()) await asPart(context, (part) => beginFight(part, order));
  const joined = draft.combats
    .compared()
    .findLast(({ after }) => after && after.combatants.length !== sizes.get(after.id));
  const combat = fought() ?? joined?.after ?? refuse("Refuse.NoCombat");
  const foes = combat.combatants.filter(({ actor }) => !draft.world.members.includes(actor)).length;
  return { combat: combat.id, encounter, foes, round: 0, pips: [] };
}

/** The bookmark of the fight that is being fought, whatever is being played in the middle of it. */
export const fightBookmarkIn = ({ bookmarks }: Pick<StoryState, "bookmarks">): Bookmark | undefined =>
  bookmarks.findLast(({ waits }) => waits === "fight");

export function noteOnFight(draft: Draft, { fight }: { fight: Partial<StoryFight> }): void {
  const story = storyOn(draft);
  const own = fightBookmarkIn(story) ?? refuse("Story.NoFight");
  story.bookmarks = story.bookmarks.map((bookmark) =>
    bookmark === own && bookmark.fight ? { ...bookmark, fight: { ...bookmark.fight, ...fight } } : bookmark,
  );
}

export const MAX_PIPS = 20;

/** Shows a value on the battle screen, for as long as the fight lasts. */
export function showPips(context: ActionContext, { name, label, max }: StoryFight["pips"][number]): void {
  const others = fightBookmarkIn(storyOn(context.draft))?.fight?.pips.filter((pips) => pips.name !== name) ?? [];
  context.headline(label, "story:book");
  context.now({ kind: "noteOnFight", fight: { pips: [...others, { name, label, max }] } });
}

/** Settles an encounter. With none named it is the story's own fight, in which anyone else who is left gives up. */
export async function settleFight(
  context: ActionContext,
  { to, label }: { to?: string; label: string },
): Promise<void> {
  const { draft } = context;
  const fight = fightBookmarkIn(storyOn(draft))?.fight;
  const encounter = to ?? fight?.encounter;
  if (encounter) await settleEncounter(context, preparedAt(draft, encounter, "encounter"));
  else if (!draft.combat) refuse("Refuse.NoCombat");
  const isWholeFight = !encounter || encounter === fight?.encounter;
  const left = isWholeFight ? (draft.combats.find(draft.combat?.id ?? "")?.combatants ?? []) : [];
  for (const foe of creaturesOn(
    draft,
    left.map(({ actor }) => actor),
  ))
    if (foe.side === "foe" && !isOut(foe))
      context.now({ kind: "afflict", who: foe.id, effect: bareCondition("surrendered") });
  context.headline(label || text("Hoard.Settled"), "party:treasure");
}
