import { inWorld } from "../../actions/campaign/import-requests";
import { catalogue } from "../../actions/library/catalogue";
import { linkTo } from "../../actions/library/imports";
import { behind, worldCopyOf } from "../../actions/records/links";
import { everyPage } from "../../actions/story/pages";
import { OFFSTAGE_ID } from "../../actions/world/board";
import type { Listing } from "../../foundry/compendiums";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Link, LinkTarget } from "../../rules/schema/fields";
import type { Choice } from "../shared/kit/prompt";
import { pick } from "../shared/kit/prompts";

/** A compendium's actor that has been imported is the world's from then on. */
async function actorsOf(types: string[]): Promise<Listing[]> {
  return (await catalogue("Actor")).filter(({ type, uuid }) => types.includes(type) && worldCopyOf(uuid) === uuid);
}

/** `first` are entries before the rest, such as none at all. */
export async function pickLink(
  to: LinkTarget | "encounter",
  title: string,
  first: (Choice & Link)[] = [],
): Promise<Link | null> {
  if (to === "page") {
    const pages = everyPage().map((page) => ({ ...linkTo(page), label: page.name, note: page.parent?.name }));
    const page = await pick(title, [...first, ...pages]);
    return page && linkTo(page);
  }
  const listed: (Link & Partial<Listing>)[] =
    to === "scene"
      ? game.scenes.filter(({ id }) => id !== OFFSTAGE_ID).map(linkTo)
      : await (to === "table" ? catalogue("RollTable") : actorsOf(to === "place" ? ["town", "place"] : [to]));
  const choices = listed.map(({ uuid, name, img, danger, hitDice, source }) => {
    const isTwin = listed.some((other) => other.name === name && other.uuid !== uuid);
    const notes = [
      danger && t(`Danger.${danger}`),
      isTwin && hitDice && t("Chip.HitDice", { count: hitDice }),
      isTwin && source,
    ];
    return { uuid, name, label: name, img, note: notes.filter(Boolean).join(" · ") };
  });
  const chosen = await pick(title, [...first, ...choices]);
  // A road can only lead to a place in the world.
  const found = chosen && to === "place" ? actorAt(await inWorld(chosen.uuid)) : undefined;
  return chosen && linkTo(found ?? chosen);
}

export const linkName = (link: Link): string =>
  behind(link)?.name ?? t("Sheet.DeletedName", { name: link.name || link.uuid });

/** Lists the tables that give one kind of document, or only text. */
export async function pickTable(title: string, gives: "Actor" | "Item"): Promise<string | undefined> {
  const listed = await catalogue("RollTable");
  const tables = await Promise.all(listed.map(({ uuid }) => fromUuid<RollTable>(uuid)));
  const other = gives === "Actor" ? "Item" : "Actor";
  const suits = (_entry: unknown, index: number): boolean => {
    const kinds = tables[index]?.results.map(({ documentUuid }) => documentUuid?.split(".").at(-2)) ?? [];
    return kinds.includes(gives) || !kinds.includes(other);
  };
  return (
    await pick(
      title,
      listed.filter(suits).map(({ uuid, name, img }) => ({ uuid, label: name, img })),
    )
  )?.uuid;
}
