import { actorAt, copyOf, fetchItem, flagPath, itemAt } from "../../foundry/documents";
import { alwaysShowIcon } from "../../foundry/generation";
import { iconPath, patch } from "../../foundry/system";
import { nameOf } from "../../rules/creatures/lasting-effects";
import { isPerson, type ActorState, type Character, type LastingEffect } from "../../rules/creatures/types";
import { differencesIn } from "../../rules/engine/compare";
import type { Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import { isGoods, type ItemState } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { fieldAt, labelAt, stateOf, valueAt } from "../../rules/schema/values";
import { text } from "../../rules/text";
import { schemaFor, SCHEMAS } from "../../variants/schemas";
import { say } from "../cards/wording";
import { spriteIdIn } from "../library/art";
import { boardDifferences } from "./board-differences";
import { followingFrom } from "./comings-and-goings";
import { swapOn } from "./event-plan";
import { removal } from "./store";
import { turnKeeping } from "./turn-keeping";

const systemOf = (state: ActorState | ItemState): object => stateOf(SCHEMAS[state.type], state);

async function itemData(item: ItemState): Promise<Record<string, unknown>> {
  const origin = await fetchItem(item.origin);
  const source = origin ? copyOf(origin) : (item.source ?? refuse("Refuse.OriginGone", { item: item.name }));
  // With sundering off a snapshot seems whole, though its document isn't.
  const isWhole = isGoods(item) && !item.broken && valueAt(source, "system.broken") === true;
  return foundry.utils.mergeObject(structuredClone(source) as Record<string, unknown>, {
    _id: item.id,
    name: item.name,
    sort: 0,
    system: { ...systemOf(item), ...(isWhole && { broken: valueAt(source, "system.broken") }) },
  });
}

const playersOf = (uuid: string): string[] =>
  game.users
    .filter((user) => !user.isGM && actorAt(uuid)?.testUserPermission(user, "OWNER") === true)
    .map(({ id }) => id);

/** A retainer is played by its employer's players, unless the GM runs it. */
const ownersOf = ({ player, employer, loyalty }: Character): string[] =>
  player ? [player] : loyalty === null ? [] : playersOf(employer);

async function birth(person: Character): Promise<Difference> {
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: OBSERVER, ...Object.fromEntries(ownersOf(person).map((user) => [user, OWNER])) };
  const items = await Promise.all(
    person.items.map(async (item, index) => ({ ...(await itemData(item)), sort: index + 1 })),
  );
  const data = {
    name: person.name,
    type: person.type,
    ...(person.img && { img: person.img }),
    ownership,
    items,
    // A look stays in battle, whatever becomes of the portrait.
    system: { ...systemOf(person), ...(spriteIdIn(person.img) && { sprite: person.img }) },
  };
  return { op: "create", parent: "", type: "Actor", id: person.id.replace("Actor.", ""), data };
}

function handOverControl(retainer: Character, before: Character): Difference[] {
  if (
    retainer.type !== "retainer" ||
    (retainer.employer === before.employer && (retainer.loyalty === null) === (before.loyalty === null))
  )
    return [];
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const had = playersOf(retainer.id);
  const has = ownersOf(retainer);
  const swap = (user: string, from: number, to: number): Difference => ({
    op: "swap",
    doc: retainer.id,
    path: `ownership.${user}`,
    from,
    to,
  });
  return [
    ...had.filter((user) => !has.includes(user)).map((user) => swap(user, OWNER, OBSERVER)),
    ...has.filter((user) => !had.includes(user)).map((user) => swap(user, OBSERVER, OWNER)),
  ];
}

/** A portrait and tokens that showed one of our looks go on to the new one. */
function changeOfLook({ id, sprite }: Character, before: Character): Difference[] {
  const actor = actorAt(id);
  if (!actor || sprite === before.sprite || !spriteIdIn(actor.img ?? "")) return [];
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => token.actorId === actor.id && token.texture.src === actor.img);
  return [
    swapOn(actor, "img", sprite),
    ...(actor.prototypeToken.texture.src === actor.img ? [swapOn(actor, "prototypeToken.texture.src", sprite)] : []),
    ...tokens.map((token) => swapOn(token, "texture.src", sprite)),
  ];
}

function effectData(effect: LastingEffect): Record<string, unknown> {
  const { id, name, title, img, conditions, ...rest } = effect;
  const [condition = ""] = conditions;
  return {
    name: say(nameOf(effect)),
    img: img || iconPath(condition ? `condition:${condition}` : "type:feature"),
    // v13 shows a token icon only for an effect with a status.
    statuses: conditions.length ? conditions : ["spell"],
    ...alwaysShowIcon(),
    ...patch({ [flagPath("effect")]: rest, "flags.core.overlay": condition === "dead" }),
  };
}

/** Foundry would clamp a number past its field's limit without a word, and the card could then not be undone. */
function requireStorable(difference: Difference): void {
  if (!("doc" in difference)) return;
  const { doc, path } = difference;
  const document = actorAt(doc) ?? itemAt(doc);
  const field = document && fieldAt(schemaFor(document), path);
  const value = difference.op === "add" ? Number(valueAt(document?._source, path)) + difference.by : difference.to;
  if (field?.kind === "number" && typeof value === "number" && value > field.max)
    refuse("Input.OutOfRange", { field: text(`Field.${labelAt(field, path)}`), min: field.min, max: field.max, value });
}

/** What happened in the draft, as differences between Foundry's documents. */
export async function differencesOn(draft: Draft): Promise<Difference[]> {
  const differences = await differencesIn(draft, {
    item: itemData,
    effect: effectData,
    removal,
    async around(actor, before) {
      if (isPerson(actor))
        return isPerson(before)
          ? [...handOverControl(actor, before), ...changeOfLook(actor, before)]
          : [await birth(actor)];
      return followingFrom(draft, actor, before);
    },
  });
  differences.forEach(requireStorable);
  differences.push(...(await boardDifferences(draft)));
  return [...differences, ...turnKeeping(differences)];
}
