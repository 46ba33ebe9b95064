import { throwDie } from "../../dice/foundry-dice";
import { everyActor } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { oneOf } from "../../rules/dice/dice";
import { MIN_ENTITY_DICE } from "../../rules/schema/items";
import { designNexus } from "../../rules/summons/generator";
import { catalogue } from "./catalogue";
import { partyActor } from "../records/party";

const drawn = (): string[] => {
  const party = partyActor();
  return party?.isOfType("party") ? party.system.drawn : [];
};

const boundInWorld = (): string[] =>
  [...game.items, ...everyActor().flatMap(({ items }) => items.contents)].flatMap((item) =>
    item.isOfType("nexus") ? [item.system.entity.monster] : [],
  );

export const resetNexusPool = (): Promise<unknown> | undefined => partyActor()?.update(patch({ "system.drawn": [] }));

const syllable = (key: string): string => oneOf(t(key).split(" "), throwDie) ?? "";

/** Draws a monster that no nexus in this world has had, and makes its nexus as a world item. */
export async function generateNexus(): Promise<Item.Implementation | null> {
  const taken = [...drawn(), ...boundInWorld()];
  const eligible = (await catalogue("Actor")).filter(({ type, hitDice, name, bundled, uuid }) => {
    return (
      type === "monster" &&
      hitDice >= MIN_ENTITY_DICE &&
      !taken.includes(name) &&
      (bundled || !uuid.startsWith("Compendium."))
    );
  });
  const choice = oneOf([...new Map(eligible.map((entry) => [entry.name, entry])).values()], throwDie);
  const monster = choice && game.user.isGM ? await fromUuid<Actor.Implementation>(choice.uuid) : null;
  if (!monster?.isOfType("monster")) {
    warn(t(game.user.isGM ? "Refuse.PoolEmpty" : "Refuse.NotYours"));
    return null;
  }
  await partyActor()?.update(patch({ "system.drawn": [...drawn(), monster.name] }));
  const { specialKey, ...design } = designNexus(monster.system.snapshot(), monster.system.size, throwDie);
  const name = t("Nexus.Name", {
    name: syllable("Nexus.Starts") + syllable("Nexus.Ends"),
    aspect: t(`Damage.${design.aspect}`),
    monster: monster.name,
  });
  const system = { ...design, specialName: t(`Special.${specialKey}`), description: monster.system.description };
  return (await Item.implementation.create({ name, type: "nexus", img: monster.img, system })) ?? null;
}
