// The story as any client sees it.
import { actorsOfType } from "../../foundry/actor-index";
import { actorAt, combatAt, flagOf } from "../../foundry/documents";
import { isHost, runsItself } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import type { ActorState } from "../../rules/creatures/types";
import { singularsOf } from "../../rules/plurals";
import { ifReadable } from "../../rules/refusal";
import { valueAt } from "../../rules/schema/values";
import { isAgreed, type PlayersMark } from "../../rules/story/marks";
import { menuNow, type MenuChoice, type StoryMenu } from "../../rules/story/menus";
import type { Storybook, StorySetting } from "../../rules/story/storybook";
import { plainName } from "../../rules/text";
import { spoilsOf } from "../records/chronicle";
import { partyActor, storedStory } from "../records/party";
import { clockOf, draftAround } from "../world/drafts";
import { isPlayedBy } from "../world/secrets";
import { memberUuids } from "../world/snapshots";
import { journalPageAt, pageNamed, storyPageOf } from "./pages";

/** Players' clients ask too, so these go by the whole world and not by what the user may see. */
function actorNamed(name: string, type: ActorState["type"]): string | undefined {
  const actors = actorsOfType(type);
  const wanted = singularsOf(plainName(name));
  // A condition's words are in lower case, a UUID's among them.
  const isIt = ({ name: own, id, system }: Actor.Implementation): boolean =>
    wanted.some((one) => [plainName(own), valueAt(system, "identifier")].includes(one)) ||
    name.toLowerCase().endsWith(`actor.${id?.toLowerCase() ?? ""}`);
  return actors.find(isIt)?.uuid;
}

function isName(name: string): boolean {
  const wanted = singularsOf(plainName(name));
  const isIt = (document: { name: string }): boolean => wanted.includes(plainName(document.name));
  return game.items.some(isIt) || game.actors.some((actor) => isIt(actor) || actor.items.some(isIt));
}

export const storybook: Storybook = {
  page(uuid) {
    const page = journalPageAt(uuid);
    return page && storyPageOf(page);
  },
  pageNamed,
  actorNamed,
  isName,
  get hasGM() {
    return !runsItself();
  },
  progressOf(uuid) {
    const combat = combatAt(uuid);
    const beaten = spoilsOf({ uuid }).filter(({ kind }) => kind === "beaten").length;
    return { round: combat ? clockOf(combat).round : 0, beaten };
  },
};

export const storySetting = (): StorySetting => ({ draft: draftAround({ actor: PARTY_UUID }), book: storybook });

/** Empty while the party has yet to be founded, or the page can't be read. */
export const currentMenu = (): StoryMenu => ifReadable(() => menuNow(storySetting())) ?? { choices: [] };

/** A host is one of them if they have a hero, or are alone. One who only keeps the tab open has no say. */
export function playersOnline(): string[] {
  const online = game.users.filter(({ active }) => active);
  const isAlone = online.every(({ isGM }) => isGM);
  const hasHero = (user: User.Implementation): boolean => memberUuids().some((uuid) => isPlayedBy(actorAt(uuid), user));
  return online.filter((user) => !user.isGM || (isHost(user) && (isAlone || hasHero(user)))).map(({ id }) => id);
}

export function storedMarks(): PlayersMark[] {
  const party = partyActor();
  return (party && (flagOf(party, "marks") as PlayersMark[] | undefined)) ?? [];
}

/** The marks on one menu, which is the story's unless another is named. */
export const currentMarks = (stop = storedStory()?.stop): PlayersMark[] =>
  storedMarks().filter((mark) => mark.stop === stop);

/** Whether the players have agreed on a choice. A hero whose player is online rolls only when that player says. */
export function isCarriedBy(marks: readonly PlayersMark[], { key, pick }: MenuChoice): boolean {
  const online = playersOnline();
  const hero = pick.does === "roll" ? actorAt(pick.hero) : undefined;
  const owners = game.users.filter((user) => online.includes(user.id) && isPlayedBy(hero, user));
  if (owners.length) return marks.some((mark) => mark.key === key && owners.some(({ id }) => id === mark.user));
  return isAgreed(marks, online, storedStory()?.stop ?? "", key);
}
