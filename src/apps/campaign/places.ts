// What the GM can do with a town or another place.
import { inWorld } from "../../actions/campaign/import-requests";
import { say, seenAs } from "../../actions/cards/wording";
import { linkTo } from "../../actions/library/imports";
import { forParty } from "../../actions/pipeline/party-actions";
import type { Performed } from "../../actions/pipeline/posting";
import { behind } from "../../actions/records/links";
import { draftAround } from "../../actions/world/drafts";
import { isHidden } from "../../actions/world/secrets";
import { actorAt, documentAt } from "../../foundry/documents";
import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { inform, t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { PARTY_UUID, patch } from "../../foundry/system";
import { roadBetween, siteHere, waysOn } from "../../rules/campaign/roads";
import { hungerWarning } from "../../rules/campaign/setting-out";
import { isSite } from "../../rules/creatures/types";
import { MAX_DAYS } from "../../rules/schema/campaign";
import type { Link } from "../../rules/schema/fields";
import { addEntry } from "../shared/editing/edit";
import { FROM_WINDOW } from "../shared/kit/act";
import { entry, type Entry } from "../shared/kit/menu";
import { ask, confirm, menu } from "../shared/kit/prompts";
import { linkName, pickLink } from "./pick-link";

const partyDraft = () => draftAround({ actor: PARTY_UUID });

export const takeRoad = (to: string): Performed => forParty({ action: "travel", to }, FROM_WINDOW);

/** It asks first if the party would go hungry. */
export async function travelTo(to: string): Performed {
  const draft = partyDraft();
  const warning = hungerWarning(draft, waysOn(draft).find((way) => way.to.uuid === to)?.days ?? 0);
  return !warning || (await confirm(seenAs(to).name, say(warning), t("Travel.GoHungry"))) ? takeRoad(to) : null;
}

/** From now on the NPC is there whenever the party is. */
export async function settleIn(npc: Actor.Implementation, site: Actor.Implementation): Promise<void> {
  const resident = actorAt(await inWorld(npc.uuid));
  await resident?.update(patch({ "system.home": linkTo(site) }));
  inform(t("Travel.LivesIn", { name: npc.name, place: site.name }));
}

export const daysLabel = (days: number): string =>
  t(["Time.Nearby", "Time.OneDay"][days] ?? "Time.Days", { count: days });

export const chooseWay = (): Promise<unknown> =>
  menu(
    t("Travel.Choose"),
    waysOn(partyDraft()).map(({ to, days }) => ({
      label: linkName(to),
      img: behind(to)?.img,
      note: daysLabel(days),
      run: () => travelTo(to.uuid),
    })),
  );

/** A road that is added from the map asks for its length, since its own end's sheet isn't open. */
export async function addRoad(from: Actor.Implementation, wanted?: Link, asksDays = false): Promise<unknown> {
  const to = wanted ?? (await pickLink("place", t("Travel.AddRoad")));
  const draft = partyDraft();
  const site = from.system.snapshot();
  if (!to || !isSite(site)) return null;
  if (to.uuid === from.uuid || roadBetween(draft, site, to.uuid)) {
    warn(t("Refuse.HasRoad", { name: to.name }));
    return null;
  }
  const length = asksDays
    ? await ask(to.name, t("Action.Add"), { days: { label: t("Field.days"), value: 1, min: 0, max: MAX_DAYS } })
    : {};
  return length && addEntry(from, "system.roads", { to, ...length });
}

/** Shows it to the players, or hides it from them again. */
export async function setShown(uuid: string, isShown: boolean): Promise<unknown> {
  const to = await inWorld(uuid);
  return forParty({ action: "reveal", to, hidden: !isShown }, { audience: isShown ? PUBLIC : gmsOnly() });
}

export function showEntry(actor: Actor.Implementation): Entry {
  const shows = Boolean(actor.pack) || isHidden(actor);
  return entry(shows ? "Prepared.Show" : "Prepared.Hide", { run: () => setShown(actor.uuid, shows) });
}

export function siteEntries(actor: Actor.Implementation): Entry[] {
  const draft = partyDraft();
  const site = actor.system.snapshot();
  if (!isSite(site) || !isReferee()) return [];
  const way = waysOn(draft).find(({ to }) => to.uuid === actor.uuid);
  const isHere = siteHere(draft)?.id === actor.uuid;
  async function activate(): Promise<void> {
    const scene = isSite(site) ? site.scene : undefined;
    const found = documentAt(scene?.uuid ?? "") as Scene.Implementation | undefined;
    if (found) await forParty({ action: "enterScene", scene: found.uuid, activates: true });
    else warn(t("Refuse.Missing", { name: scene?.name ?? "" }));
  }
  const move = async () => forParty({ action: "placeAt", to: await inWorld(actor.uuid) }, FROM_WINDOW);
  return [
    ...(way
      ? [{ id: "travel", label: t("Travel.Here", { days: daysLabel(way.days) }), run: () => travelTo(actor.uuid) }]
      : []),
    ...(isHere ? [] : [entry("Travel.Put", { run: move })]),
    ...(site.scene.uuid ? [entry("Travel.Activate", { run: activate })] : []),
    showEntry(actor),
  ];
}
