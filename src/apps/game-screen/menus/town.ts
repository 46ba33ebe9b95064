// What the party can walk up to: a town's doors, and whoever is there.
import { talkWith } from "../../../actions/campaign/story";
import { artPath } from "../../../actions/library/art";
import { speakerFor } from "../../../actions/story/directory";
import { isHomeHere, isKnown, isPresentFor } from "../../../actions/world/secrets";
import { actorsOfType } from "../../../foundry/actor-index";
import { actorAt, openSheet } from "../../../foundry/documents";
import { PUBLIC } from "../../../foundry/generation";
import { t } from "../../../foundry/i18n";
import { isReferee, runsItself } from "../../../foundry/referee";
import { siteHere } from "../../../rules/campaign/roads";
import type { Town } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { partyOn } from "../../../rules/party/place";
import type { Utterance } from "../../../rules/story/state";
import { innBill } from "../../../rules/town/services";
import { talkers } from "../../campaign/pages";
import { chooseLine } from "../../campaign/speech";
import { prayers } from "../../campaign/town-services";
import { petitioner, shopper } from "../../play/shopper";
import { act } from "../../shared/kit/act";
import { isNearParty } from "../exploring";
import { prefersSmall } from "../launch";
import type { Panel, ScreenEntry } from "../panel";
import { shopPanel } from "./shop";

function innPanel(draft: Draft, town: Town): Panel {
  const guest = shopper();
  const stay = {
    id: "lodge",
    label: t("Town.Lodge", { price: innBill(draft, town) }),
    hint: t("Town.PaidHow"),
    run: () => guest && act({ action: "lodge", actor: guest, to: town.id }, { audience: PUBLIC }),
  };
  const week = {
    id: "week",
    label: t("Referee.StayAWeek"),
    hint: t("Party.TownTurnHint"),
    wary: true,
    run: () => guest && act({ action: "stayAWeek", actor: guest }, { audience: PUBLIC }),
  };
  return {
    title: t("Field.inn"),
    room: "inn",
    host: {
      name: t("Game.Innkeeper"),
      img: artPath("sprites", "townsfolk-1"),
      mood: "glad",
      words: t(guest ? "Game.InnGreeting" : "Refuse.NoSubject"),
    },
    entries: guest ? [stay, ...(runsItself() ? [week] : [])] : [],
  };
}

function templePanel(town: Town): Panel {
  const member = petitioner();
  const entries = (member ? prayers(member, town) : []).map((prayer) => ({ ...prayer, id: prayer.label }));
  const words = t(entries.length ? "Game.TempleGreeting" : "Game.TempleAllWell");
  return {
    title: t("Field.temple"),
    room: "temple",
    host: { name: t("Game.Priest"), img: artPath("sprites", "townsfolk-3"), words },
    entries,
  };
}

/** Their ids are those of the doors in a town's picture. */
export function doorEntries(draft: Draft): ScreenEntry[] {
  const town = siteHere(draft);
  if (town?.type !== "town" || !isKnown(town)) return [];
  return [
    { id: "shop", label: t("Party.Shop"), opens: () => shopPanel(draft, town) },
    ...(town.inn ? [{ id: "inn", label: t("Field.inn"), opens: () => innPanel(draft, town) }] : []),
    ...(town.temple ? [{ id: "temple", label: t("Field.temple"), opens: () => templePanel(town) }] : []),
  ];
}

/** A shop that a page has opened. */
export function merchantEntries(draft: Draft): ScreenEntry[] {
  const town = draft.find(partyOn(draft).story.merchant);
  if (town?.type !== "town") return [];
  const way = prefersSmall() ? { run: () => openSheet(actorAt(town.id)) } : { opens: () => shopPanel(draft, town) };
  return [{ id: "merchant", label: t("Story.Shop", { name: town.name }), isAside: true, ...way }];
}

/** Those who live where the party is, and are in view. */
export const residentsHere = (): Actor.Implementation[] =>
  actorsOfType("npc").filter((npc) => isHomeHere(npc) && isPresentFor(game.user, npc));

/** Someone with no page has only a greeting for a player, which is the first of their lines. */
function talk(npc: Actor.Implementation): Promise<unknown> | Utterance {
  if (!npc.isOfType("npc") || npc.system.page.uuid) return talkWith(npc.uuid);
  if (isReferee()) return chooseLine(npc);
  return { ...speakerFor(npc), words: npc.system.lines[0]?.words ?? t("Game.Greeting") };
}

export const peopleEntries = (draft: Draft): ScreenEntry[] =>
  [...new Set([...residentsHere(), ...talkers()])]
    .filter((npc) => isNearParty(draft, npc))
    .map((npc) => {
      const { name, img } = speakerFor(npc);
      return { id: npc.uuid, label: name, img, closesList: true, run: () => talk(npc) };
    });
