// The writer plays a page, from one choice to the next menu, as one commit on the card that asked for it.
import { FoundryDice, gameRollsOn, replayingRolls } from "../../dice/foundry-dice";
import { flagPath } from "../../foundry/documents";
import { warn } from "../../foundry/i18n";
import { isHost } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { mayLeaveFreely, requireWayOpen, type WayOrder } from "../../rules/campaign/setting-out";
import { subjectOf, uuidOf, type Difference } from "../../rules/engine/differences";
import { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { appearancesIn, resolveAndSettle } from "../../rules/engine/resolve";
import { Refusal, refuse } from "../../rules/refusal";
import { choiceAsked, type ChoiceOrder } from "../../rules/story/actions";
import { isAgreed, withMark, type PlayersMark } from "../../rules/story/marks";
import { PAGE_PROBLEM, type WritersStorybook } from "../../rules/story/storybook";
import type { Text } from "../../rules/text";
import { cardAt, type Card } from "../cards/card";
import { say } from "../cards/wording";
import { chapterNumbered } from "../library/adventure";
import { rememberingDirectory } from "../story/directory";
import { pagesIn } from "../story/pages";
import { currentMarks, isCarriedBy, playersOnline, storedMarks, storybook, storySetting } from "../story/storybook";
import { DRAFT_TOOLS, worldAround } from "../world/drafts";
import { bringIn, broughtIn } from "./importing";
import type { Plan } from "./plan";
import { planOf, planSettled, settledOn } from "./planning";

/** `imports` gathers what a chapter's import leaves to be written. */
export const writersStorybook = (imports: Difference[] = []): WritersStorybook => ({
  ...storybook,
  directory: rememberingDirectory(),
  bringIn: broughtIn,
  async openChapter(chapter) {
    const { journal, isImported } = await chapterNumbered(chapter);
    if (!isImported) imports.push(...(await bringIn({ chapter })));
    return pagesIn(game.journal.get(journal.id ?? ""))[0]?.uuid ?? "";
  },
});

const recordMarks = (to: PlayersMark[]): Difference => ({
  op: "swap",
  doc: PARTY_UUID,
  path: flagPath("marks"),
  from: null,
  to,
});

/** The plan for a player's pick that only puts their mark on a choice. Undefined if the choice is taken. */
function planMark(id: string, order: ChoiceOrder, player: User.Implementation): Plan | undefined {
  const choice = choiceAsked(storySetting(), order);
  if (choice.pick.does === "takeBack" && player.isGM) return undefined;
  if (choice.pick.does === "takeBack") refuse("Refuse.NotYours");
  const marks = withMark(currentMarks(), { user: player.id ?? "", stop: order.stop, key: order.key });
  return isCarriedBy(marks, choice) ? undefined : planOf(id, {}, [recordMarks(marks)], []);
}

/** The same for a road. */
function planWayMark(id: string, order: WayOrder, player: User.Implementation): Plan | undefined {
  const { draft, book } = storySetting();
  const { stop, to } = order;
  requireWayOpen(draft, order);
  const marks = withMark(currentMarks(stop), { user: player.id ?? "", stop, key: to });
  const isCarried = (mayLeaveFreely(draft) || !book.hasGM) && isAgreed(marks, playersOnline(), stop, to);
  return isCarried ? undefined : planOf(id, {}, [recordMarks(marks)], []);
}

/** What is wrong with a page would give it away, so its card says only that there is something. */
function refuseDiscreetly(reason: Text): never {
  if (reason.key !== PAGE_PROBLEM) throw new Refusal(reason);
  warn(say(reason), { permanent: true });
  refuse("Story.Stuck");
}

/** A token that has left takes its actor with it, and Undo brings both back as they were. */
function withoutTheDeparted(differences: Difference[]): Difference[] {
  const gone = differences.flatMap((one) => (one.op === "delete" && one.type === "Token" ? `${uuidOf(one)}.` : []));
  return differences.filter((one) => !gone.some((token) => subjectOf(one).startsWith(token)));
}

export async function planTelling(
  id: string,
  card: Card,
  author: User.Implementation | null | undefined,
): Promise<Plan> {
  const request = card.request as Request;
  const isVote = request.action === "setOut" || (request.action === "chooseInStory" && request.isVote);
  const player = author && (!author.isGM || (isHost(author) && isVote)) && author;
  const mark =
    player &&
    ((request.action === "chooseInStory" && planMark(id, request, player)) ||
      (request.action === "setOut" && planWayMark(id, request, player)));
  if (mark) return mark;
  const imports: Difference[] = [];
  const draft = new Draft({ ...worldAround(request), storybook: writersStorybook(imports) }, DRAFT_TOOLS);
  const ownRolls = gameRollsOn(cardAt(id));
  const dice = new FoundryDice(false);
  const resolved = await resolveAndSettle(draft, request, replayingRolls(ownRolls, dice), id);
  if ("refused" in resolved) refuseDiscreetly(resolved.refused);
  const rolls = [...ownRolls, ...dice.finish()];
  // What comes by itself would only come again, unless what brought it about is undone too.
  const final = request.action === "goOnWithStory" && (!card.follows || request.due === "round");
  const outcome = { ...resolved.outcome, steps: [], final };
  const faces = appearancesIn(draft, [request.actor, rolls.map(({ notes }) => notes)]);
  const { state, bookkeeping } = await settledOn(draft, { faces });
  const plan = await planSettled(
    id,
    { ...card, outcome },
    {
      draft,
      state: { ...state, outcome, differences: withoutTheDeparted(state.differences) },
      bookkeeping: [...imports, ...bookkeeping, ...(storedMarks().length ? [recordMarks([])] : [])],
    },
  );
  if (rolls.length === ownRolls.length) return plan;
  const added = { rolls: rolls.map((roll) => JSON.stringify(roll)) };
  return { ...plan, marks: plan.marks.map((one) => (one.card === id ? { ...one, ...added } : one)) };
}
