// Whether what the party comes across attacks it.
import { isDown } from "../creatures/conditions";
import type { Character, Monster } from "../creatures/types";
import { partyOn } from "../party/place";
import { livingMembers } from "../party/time";
import { playRequest, type Teller } from "../story/doing";
import { storyOn } from "../story/memory";
import { text } from "../text";
import { DANGERS } from "../vocabulary";

/** The highest reaction that is a fight: hostile for a monster that thinks, and wary for one that doesn't. */
const ATTACKS_UP_TO = { sentient: 5, other: 8 };
/** A monster's usual numbers are meant for a party of this many. */
const USUAL_PARTY = 4;

function isTooStrong({ danger }: Monster, heroes: Character[]): boolean {
  const level = Math.min(...heroes.map((hero) => hero.level));
  return danger === "deadly" || (danger !== "" && DANGERS.indexOf(danger) > Math.max(1, level));
}

export async function meetOnTheWay(teller: Teller): Promise<void> {
  const { context, draft, book } = teller;
  const [met] = storyOn(draft).wanderers;
  context.now({ kind: "changeStory", story: { wanderers: [] } });
  const found = met && draft.find(await book.bringIn(met.monster));
  if (found?.type === "encounter" && !found.paid)
    await playRequest(teller, { action: "beginFight", encounters: [found.id] });
  if (!met || found?.type !== "monster") return;
  const standing = livingMembers(draft).filter((member) => !isDown(member));
  const heroes = standing.filter(({ type }) => type === "character");
  const count = Math.max(1, Math.round(met.count * Math.min(1, heroes.length / USUAL_PARTY)));
  const tell = (key: string): void => {
    context.record(partyOn(draft), { event: "happened", label: text(key, { monster: found.name, count }) });
  };
  context.headline(text("Party.Encounter"), "type:monster");
  if (isTooStrong(found, heroes)) {
    tell("Referee.LiesLow");
    return;
  }
  const charm = Math.max(...heroes.map(({ abilities }) => abilities.cha));
  const reaction = (await context.rollQuietly("2d6", found.name)) + charm;
  if (reaction > ATTACKS_UP_TO[found.tags.includes("sentient") ? "sentient" : "other"]) tell("Referee.PassesBy");
  else await playRequest(teller, { action: "beginFight", foes: [{ actor: found.id, count: String(count) }] });
}
