// The member that this user acts as in a shop or at the stash.
import { seenAs } from "../../actions/cards/wording";
import { isPlayedBy } from "../../actions/world/secrets";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import type { Click, Command } from "../shared/kit/commands";
import { pick } from "../shared/kit/prompts";
import type { Button } from "../shared/kit/widgets";
import { choiceOf, companions } from "./targeting";

let chosen = "";

export const ownMembers = (): string[] =>
  memberUuids().filter((uuid) => {
    const member = actorAt(uuid);
    return isPlayedBy(member) && !member?.statuses.has("dead");
  });

export function shopper(): string | undefined {
  const own = ownMembers();
  const characters = own.filter((uuid) => actorAt(uuid)?.type === "character");
  return [chosen, game.user.character?.uuid, ...characters, ...own].find((uuid) => own.includes(uuid ?? ""));
}

export function actAs(member: string): void {
  chosen = member;
}

export async function chooseShopper(actor: Actor.Implementation): Promise<void> {
  const own = companions().filter(({ id }) => ownMembers().includes(id));
  const choices = own.map((member) => choiceOf(member, t("Chip.Price", { price: member.gold })));
  chosen = (await pick(t("Town.Shopper"), choices))?.id ?? chosen;
  actor.render();
}

export function shopperButton(): Button | undefined {
  const member = shopper();
  if (!member) return undefined;
  return {
    action: "chooseShopper",
    quiet: true,
    label: t("Town.As", { name: seenAs(member).name }),
    tip: t("Town.Shopper"),
  };
}

/** At a temple, a player whose heroes are all dead can still ask for one of them. */
export const petitioner = (): string | undefined =>
  shopper() ?? memberUuids().find((uuid) => isPlayedBy(actorAt(uuid)));

/** Runs a command as the shopper, if the user has one. */
export const asShopper =
  (
    run: (member: string, actor: Actor.Implementation, click: Click) => unknown,
    who = shopper,
  ): Command<Actor.Implementation> =>
  (actor, click) => {
    const member = who();
    if (!member) warn(t("Refuse.NoSubject"));
    return member && run(member, actor, click);
  };
