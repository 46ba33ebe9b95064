// Before format 4 the chat log was the campaign's only memory. What is left of it begins the chronicle.
import { deedsOn, partsEvenings } from "../actions/commit/chronicling";
import { allCards, type Card } from "../actions/cards/card";
import { deedsTonight, pastEvenings } from "../actions/records/chronicle";
import { appearanceOf } from "../actions/world/snapshots";
import { say } from "../actions/cards/wording";
import { flagPath } from "../foundry/documents";
import { patch } from "../foundry/system";
import { kindName } from "../rules/combat/letters";
import type { CardEvent } from "../rules/engine/events";
import { withDeeds, withEvening, type Deed, type Evening } from "../rules/party/chronicle";

const FINDS = ["victory", "treasure", "findTreasure", "payHoard", "openChest", "workChest", "moveQuest", "steal"];

/** What an old card said with its heading alone. */
function unspokenOn({ request, outcome, faces }: Card): CardEvent[] {
  if (request.action === "reply") return [{ event: "answered", speaker: "", question: "", answer: request.words }];
  if (request.action === "moveQuest") return [{ event: "questMoved", quest: say(outcome.title), stage: request.stage }];
  // A card from before claims were kept has none.
  const claims = (request.action === "victory" && request.claims) || [];
  const seen = claims.filter(({ id }) => !faces.some((face) => face.id === id && face.hidden));
  return seen.map((claim) => ({ event: "beaten", name: kindName(claim) }));
}

export async function beginChronicle(party: Actor.Implementation): Promise<void> {
  if (deedsTonight().length || pastEvenings().length) return;
  let tonight: Deed[] = [];
  let evenings: Evening[] = [];
  for (const { id, system, whisper } of allCards().filter((card) => card.system.status === "done")) {
    const { request, follows } = system;
    const rows = [...system.rows, ...unspokenOn(system).map((event) => ({ ...event, who: party.uuid }))];
    const outcome = { ...system.outcome, isFind: FINDS.includes(request.action) };
    const faces = [...system.faces, appearanceOf(party)];
    if (!whisper.length) tonight = withDeeds(tonight, deedsOn(id, { request, follows, outcome, rows, faces }));
    if (!partsEvenings(request) || !tonight.length) continue;
    // The cards don't say what day it was.
    evenings = withEvening(evenings, { day: 0, deeds: tonight });
    tonight = [];
  }
  await party.update(patch({ [flagPath("tonight")]: tonight, [flagPath("evenings")]: evenings }));
}
