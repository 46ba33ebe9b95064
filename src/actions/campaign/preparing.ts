// Making encounters and chests from code.
import { copyOf } from "../../foundry/documents";
import { patch } from "../../foundry/system";
import type { ChestOrder, EncounterOrder } from "../../public";
import { formatFormula, requireFormula } from "../../rules/dice/formula";
import { isGoods } from "../../rules/items/types";
import { isWholeSilver, MAX_AMOUNT } from "../../rules/money";
import { refuse } from "../../rules/refusal";
import { saveForecast } from "../forecast/encounters";
import { linkTo } from "../library/imports";

async function create(
  type: "encounter" | "chest",
  { name, gold = 0, items = [] }: ChestOrder,
  system: object,
): Promise<Actor.Implementation> {
  if (!game.user.isGM) refuse("Refuse.NotYours");
  if (!name.trim()) refuse("Input.NoName");
  if (!(gold >= 0 && gold <= MAX_AMOUNT && isWholeSilver(gold))) refuse("Refuse.BadMoney", { value: String(gold) });
  const odd = items.find((item) => !isGoods(item.system.snapshot()));
  if (odd) refuse("Refuse.DoesNotFit", { name, item: odd.name });
  const copies = items.map((item) => ({ ...copyOf(item), _id: foundry.utils.randomID() }));
  return (
    (await Actor.implementation.create({ name, type, ...patch({ items: copies, system: { ...system, gold } }) })) ??
    refuse("Refuse.WriteFailed", { document: name })
  );
}

export const createChest = (order: ChestOrder): Promise<Actor.Implementation> => create("chest", order, {});

export async function createEncounter({
  foes = [],
  tokens = [],
  ...order
}: EncounterOrder): Promise<Actor.Implementation> {
  const listed = foes.map(({ actor, count = 1 }) => {
    if (actor.type !== "monster") refuse("Refuse.NotMonster", { name: actor.name });
    return {
      actor: linkTo(actor.token?.baseActor ?? actor),
      count: formatFormula(requireFormula(String(count), actor.name)),
    };
  });
  const encounter = await create("encounter", order, { foes: listed, tokens: tokens.map(linkTo) });
  await saveForecast(encounter);
  return encounter;
}
