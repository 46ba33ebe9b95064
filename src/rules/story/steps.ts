// Playing one step that isn't a condition.
import type { Press } from "../buttons/kind";
import type { Challenge } from "../campaign/roll-requests";
import { partyOn } from "../party/place";
import type { Cursor } from "./cursor";
import { destinationOf } from "./destinations";
import { atHome, narrate, playPress, type Sequel, type Teller } from "./doing";
import { fightBookmarkIn, startStoryFight } from "./fighting";
import { ROLL_STEPS, stepIn } from "./lines";
import { storyOn } from "./memory";
import { priceIn } from "./menus";
import { markOnce } from "./once";
import { shortfallOf } from "./prices";
import { readStep } from "./reading-steps";
import type { PageStep } from "./script";
import { isSpent } from "./spent";
import type { LineResult } from "./state";
import { rollFor, storyRollIn, triersOf } from "./tries";

const passOrFail = (passed: boolean): LineResult["outcome"] => (passed ? "pass" : "fail");

export async function rollAs({ context }: Teller, hero: string, challenge: Challenge): Promise<Sequel> {
  return { result: { outcome: passOrFail(await rollFor(context, [hero], challenge)), hero } };
}

async function playRoll(teller: Teller, cursor: Cursor, step: PageStep): Promise<Sequel> {
  const { challenge, isForAll } = storyRollIn(teller.draft, step);
  const { commander } = cursor.carried;
  const able = triersOf(teller.draft, challenge).map(({ id }) => id);
  if (!isForAll && commander && able.includes(commander)) return rollAs(teller, commander, challenge);
  if (!isForAll && !commander && able.length) return { waits: "step" };
  return { result: { outcome: passOrFail(await rollFor(teller.context, isForAll ? able : [], challenge)) } };
}

function playPayment(teller: Teller, { page, line }: Cursor, { written }: PageStep): Sequel {
  const { context, draft } = teller;
  const price = priceIn(teller, written);
  const shortfall = shortfallOf(draft, price);
  if (shortfall) context.note(partyOn(draft), shortfall, { tone: "hurt", isAside: true });
  else context.now({ kind: "takePrice", price });
  // A line that couldn't be paid for hasn't been played.
  if (shortfall && line && stepIn(line, "once")) markOnce(context, page, line, false);
  return { result: { outcome: passOrFail(!shortfall), cutsShort: shortfall !== undefined } };
}

/** In the middle of a fight, another only brings more foes to it. */
async function playFight(teller: Teller, cursor: Cursor, read: Press, isConfirmed: boolean): Promise<Sequel> {
  const { context, draft } = teller;
  const press = await atHome(teller.book, read);
  if (press.by !== "party" || press.request.action !== "beginFight") return undefined;
  if (isSpent(draft, press)) return { result: { outcome: "won" } };
  const underWay = fightBookmarkIn(storyOn(draft))?.fight;
  if (underWay && draft.combats.find(underWay.combat)) {
    const { foes } = await startStoryFight(context, { ...press.request, into: underWay.combat });
    context.now({ kind: "noteOnFight", fight: { foes } });
    return undefined;
  }
  if (!isConfirmed) return { waits: "step" };
  cursor.carried.fight = await startStoryFight(context, press.request);
  return { waits: "fight" };
}

/** `isConfirmed` once the menu of one choice that it stopped at has been answered. */
export async function playStep(teller: Teller, cursor: Cursor, step: PageStep, isConfirmed = false): Promise<Sequel> {
  const { kind, written } = step;
  if (kind === "go") return { goesTo: destinationOf(teller.book, cursor.page.uuid, written) };
  if (kind === "narration") {
    narrate(teller, cursor, { name: "", img: "", words: written });
    return undefined;
  }
  const repeat = kind === "say" ? undefined : cursor.takeRepeat();
  if (repeat) return repeat.result && { result: repeat.result };
  if (ROLL_STEPS.includes(kind)) return playRoll(teller, cursor, step);
  if (kind === "pay") return playPayment(teller, cursor, step);
  const reading = await readStep(teller, cursor.page, step);
  if (kind === "fight") return playFight(teller, cursor, reading.press, isConfirmed);
  return playPress(teller, cursor, reading.kind, reading.press);
}
