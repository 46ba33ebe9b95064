import { artLoaded, artPath, hueIn, HUES, looksOf, spriteIdIn, withHue, type Art } from "../../actions/library/art";
import { catalogue, isOnOffer } from "../../actions/library/catalogue";
import { partySnapshot } from "../../actions/records/party";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { iconPath } from "../../foundry/system";
import { save } from "../shared/editing/edit";
import { storedAt, type Editable } from "../shared/editing/fields";
import { browse, gallery, type MenuEntry } from "../shared/kit/prompts";
import { isPlaceholder } from "../show/sprite";

/** A person's look goes by its class and number. */
export function spriteName(art: Art, id: string): string {
  const { name, group } = art.people[id] ?? art.monsters[id] ?? art.entities[id] ?? {};
  if (!group) return name ?? id;
  return `${name ?? t(group === "retainer" ? "Look.retainer" : "Look.townsfolk")} ${id.slice(group.length + 1)}`;
}

/** The likeliest come first: a character's own class, or else the monsters. */
function spritesFor(art: Art, document: Editable): string[] {
  const people = Object.keys(art.people);
  const beasts = [...Object.keys(art.monsters), ...Object.keys(art.entities)];
  if (["npc", "town"].includes(document.type))
    return [...new Set([...looksOf(art, "townsfolk"), ...people, ...beasts])];
  if (document.documentName !== "Actor" || !["character", "retainer"].includes(document.type))
    return [...beasts, ...people];
  const group = document.items.find(({ type }) => type === "class")?.system.identifier ?? "retainer";
  return [...new Set([...people.filter((id) => art.people[id]?.group === group), ...people, ...beasts])];
}

/** Players see the monsters that the party has met, and the looks of the classes that are open to them. */
async function knownSprites(art: Art): Promise<(id: string) => boolean> {
  if (isReferee()) return () => true;
  const secret = (await catalogue("Item")).filter((listed) => !isOnOffer(listed)).map(({ identifier }) => identifier);
  const met = partySnapshot()?.book.map(({ img }) => spriteIdIn(img)) ?? [];
  return (id) => (id in art.people ? !secret.includes(art.people[id]?.group ?? "") : met.includes(id));
}

/** One of ours also becomes the portrait and token, unless those are the user's own. */
function wear(document: Editable, path: string, img: string): Promise<unknown> {
  const isOwnLook = document.documentName === "Actor" && path === "system.sprite";
  const isPortrait = isOwnLook && (isPlaceholder(document.img) || withHue(document.img ?? "", 0) === withHue(img, 0));
  return Promise.all([save(document, path, img), isPortrait && save(document, "img", img)]);
}

function recolour(document: Editable, path: string, worn: string): Promise<unknown> {
  const shades = HUES.map((hue): MenuEntry => {
    const img = withHue(worn, hue);
    return { label: hue ? t("Look.Hue", { hue }) : t("Look.AsDrawn"), img, run: () => wear(document, path, img) };
  });
  return gallery(t("Look.Recolour"), shades);
}

export async function pickSprite(document: Editable, path: string): Promise<unknown> {
  const art = await artLoaded();
  const ours = spritesFor(art, document)
    .filter(await knownSprites(art))
    .map((id): MenuEntry => {
      const img = artPath("sprites", id);
      return { label: spriteName(art, id), img, run: () => wear(document, path, img) };
    });
  const worn = String(storedAt(document, path)) || (document.img ?? "");
  return gallery(t("Field.sprite"), [
    {
      label: t("Look.File"),
      img: iconPath("show:file"),
      run: () => browse("image", String(storedAt(document, path)), (chosen) => save(document, path, chosen)),
    },
    { label: t("Look.Portrait"), img: document.img ?? "", wary: true, run: () => save(document, path, "") },
    {
      label: t("Look.Recolour"),
      img: withHue(worn, (hueIn(worn) + 180) % 360),
      wary: true,
      run: () => recolour(document, path, worn),
    },
    ...ours,
  ]);
}
