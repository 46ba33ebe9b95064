import { findItem, lookUp } from "../../foundry/compendiums";
import { asActor } from "../../foundry/documents";
import type { ClassGrant } from "../../rules/creatures/classes";
import type { Monster } from "../../rules/creatures/types";
import type { ContentLookup, Drawn } from "../../rules/engine/content";
import { isGoods, type Goods } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { anyLook } from "./art";
import { catalogue, itemsOfType } from "./catalogue";
import { grantOf } from "./kits";
import { partyActor } from "../records/party";

async function tableAt(reference: string, name?: string): Promise<RollTable> {
  const table = await lookUp(reference);
  return table instanceof RollTable && table.results.size
    ? table
    : refuse("Refuse.NoTable", { table: name || reference });
}

async function goods(reference: string): Promise<Goods | undefined> {
  const item = (await findItem(reference))?.system.snapshot();
  return item && isGoods(item) ? item : undefined;
}

async function drawnFrom(result: TableResult.Implementation): Promise<Drawn> {
  const found = await lookUp(result.documentUuid ?? "");
  const actor = asActor(found);
  const monster = actor?.isOfType("monster") ? { id: actor.uuid, appearing: actor.system.appearing } : undefined;
  const written = result.name || new DOMParser().parseFromString(result.description, "text/html").body.textContent;
  const missing = Boolean(result.documentUuid) && !found;
  return {
    name: written.trim(),
    item: await goods(result.documentUuid ?? ""),
    monster,
    encounter: actor?.type === "encounter" ? actor.uuid : undefined,
    missing,
  };
}

const draw = async (reference: string, name?: string): Promise<Drawn[]> =>
  reference ? Promise.all((await (await tableAt(reference, name)).roll()).results.map(drawnFrom)) : [];

/** A monster as a token of it would be, from the world or a compendium. */
export async function formAt(uuid: string): Promise<Monster | undefined> {
  const actor = asActor(await lookUp(uuid));
  if (!actor?.isOfType("monster")) return undefined;
  const { name, texture } = actor.prototypeToken;
  return { ...actor.system.snapshot(), name: name || actor.name, img: texture.src ?? "" };
}

/** The base classes that are not locked. */
export async function openClasses(): Promise<ClassGrant[]> {
  const party = partyActor();
  const unlocked = party?.isOfType("party") ? party.system.unlocked : [];
  const grants = await Promise.all((await itemsOfType("class")).map(grantOf));
  return grants
    .filter((grant) => grant !== undefined)
    .filter(({ class: { upgradeOf, locked, identifier } }) => !upgradeOf && (!locked || unlocked.includes(identifier)));
}

export const lookups: Omit<ContentLookup, "name" | "sites"> = {
  draw,
  goods,
  classes: openClasses,
  className: async (identifier) =>
    (await catalogue("Item")).find((entry) => entry.type === "class" && entry.identifier === identifier)?.name,

  look: anyLook,

  form: formAt,

  async goodsOn(reference) {
    const results = reference ? (await tableAt(reference)).results.contents : [];
    return (await Promise.all(results.map(({ documentUuid }) => goods(documentUuid ?? "")))).filter(
      (item) => item !== undefined,
    );
  },
};
