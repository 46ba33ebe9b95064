import type { Character, Party, Site } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { dayOnTheRoad, livingMembers } from "../party/time";
import { meetWanderers } from "../party/wanderers";
import { refuse } from "../refusal";
import { sameValue } from "../schema/values";
import { callForPage, leaveScene } from "../story/memory";
import { text } from "../text";
import { originOf, roadHere, siteAt, wanderersHere, waysOn } from "./roads";

type Whereabouts = Pick<Party, "location" | "journey">;

/** `from` is where the party was when the card was played, so that two clicks don't travel twice. */
export function relocate(draft: Draft, { from, location, journey }: Whereabouts & { from: Whereabouts }): void {
  const party = partyOn(draft);
  if (!sameValue(from, whereabouts(party))) refuse("Refuse.Moved");
  const inTown = !journey.to && draft.actor(location).type === "town";
  Object.assign(
    party,
    { location, journey, delving: "", place: inTown ? "town" : "exploring" },
    inTown && { town: location },
  );
  leaveScene(draft);
}

const whereabouts = ({ location, journey }: Party): Whereabouts => ({ location, journey });

function goTo(context: ActionContext, location: string, journey = { to: "", days: 0 }): void {
  context.now({ kind: "relocate", from: whereabouts(partyOn(context.draft)), location, journey });
}

function destination(context: ActionContext, id: string): Site {
  const { draft } = context;
  draft.require(!draft.combat, "Refuse.InCombat");
  const named = waysOn(draft).find(({ to }) => to.uuid === id)?.to.name ?? id;
  const site = siteAt(draft, id) ?? refuse("Refuse.Missing", { name: named });
  if (site.hidden) context.now({ kind: "setHidden", who: id, hidden: false });
  return site;
}

function reach(context: ActionContext, site: Site): void {
  goTo(context, site.id);
  context.record(partyOn(context.draft), { event: "arrived", place: site.name });
  context.shows = site.id;
  callForPage(context, site, true);
}

/** The GM puts the party somewhere, and no time passes. */
export function placeAt(context: ActionContext, { to }: { to: string }): void {
  const site = destination(context, to);
  context.headline(site.name, site.img);
  reach(context, site);
}

/** Each day takes a ration each and gives a night's sleep. The party stops on the day that it meets something. */
export async function travel(context: ActionContext, { to }: { to: string }): Promise<void> {
  const { draft } = context;
  const site = destination(context, to);
  const party = partyOn(draft);
  const origin = originOf(draft);
  const way = waysOn(draft).find((one) => one.to.uuid === to);
  if (!way || !origin) refuse("Refuse.NoRoad", { name: site.name });
  // The way back is the same road, even if the place that it led to has been deleted.
  const from = to === origin.id ? party.journey.to : origin.id;
  const length = (roadHere(draft) ?? way).days;
  context.headline(text("Travel.To", { name: site.name }), "time:travel");
  const behind = Math.max(0, length - way.days);

  context.record(party, { event: "setOff", from, to, length, behind });
  let rations = 0;
  let passed = 0;
  let stopped = false;
  const hungry = new Set<Character>();
  while (passed < way.days && !stopped) {
    goTo(context, from, { to, days: behind + ++passed });
    const mouths = livingMembers(draft).length;
    const unfed = await dayOnTheRoad(context);
    rations += mouths - unfed.length;
    for (const person of unfed) hungry.add(person);
    stopped = await context.chance(wanderersHere(draft).odds);
  }
  context.record(party, { event: "travelled", days: passed, rations });
  for (const person of hungry) context.note(person, text("Row.NoRation"), { tone: "hurt" });
  if (!stopped) {
    reach(context, site);
    return;
  }
  context.note(party, text("Travel.Stopped", { days: way.days - passed }), { tone: "hurt" });
  await meetWanderers(context, true);
}

/** By road if there is one. */
export async function headFor(context: ActionContext, order: { to: string }): Promise<void> {
  if (waysOn(context.draft).some(({ to }) => to.uuid === order.to)) await travel(context, order);
  else placeAt(context, order);
}
