// What a page asks the party for: coins, and things by name.
import { coinsIn } from "../buttons/coins";
import { cannotRead, countedLabel } from "../buttons/kind";
import { countedIn, MAX_LISTED } from "../buttons/lists";
import type { Carrier } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { changeGold } from "../gold";
import { removeUnits } from "../items/inventory";
import { isGoods, isInnate, type Goods } from "../items/types";
import { addExactly, toGold } from "../money";
import { partyOn } from "../party/place";
import { isProvision, portionsLeft } from "../party/supplies";
import { singularsOf } from "../plurals";
import { Refusal, refuse } from "../refusal";
import { peopleOn } from "../retainers/employment";
import { listLabel, plainCharacters, plainName, text, type Label, type Text } from "../text";
import { unquoted } from "./values";

export interface Price {
  gold: number;
  goods: { name: string; count: number }[];
}

/** Whether a name with "and" or a comma in it is one thing's. */
export type NameTest = (name: string) => boolean;

const LIST_SEPARATOR = /\s*(?:[;、]|(?<!\d),|,(?!\d))\s*(?:and\s+)?|\s+(?:and|plus|&|\+)\s+/g;

function addPart(price: Price, part: string): void {
  const coins = coinsIn(part);
  const { count, name } = countedIn(part);
  const isNumberAlone = /^[\d\s.,+-]*$/.test(name);
  if (coins ? coins.formula !== "1" : !/^\d+$/.test(count) || isNumberAlone || /^[+-]/.test(name)) cannotRead(part);
  if (coins) price.gold = addExactly(price.gold, toGold(Math.ceil(coins.copper / 10)));
  else price.goods.push({ name: unquoted(name), count: Number(count) });
}

/** "10 GP, 2 rations". A name in quotation marks is never split. */
export function readPrice(written: string, isName: NameTest): Price {
  const plain = plainCharacters(written).replace(/[“”„]/g, '"').replace(/\.$/, "");
  const isQuoted = (at: number): boolean => plain.slice(0, at).split('"').length % 2 === 0;
  const cuts = [...plain.matchAll(LIST_SEPARATOR)].filter(({ index }) => !isQuoted(index));
  if (cuts.length >= MAX_LISTED) refuse("Button.TooMany", { max: MAX_LISTED });
  const price: Price = { gold: 0, goods: [] };
  let start = 0;
  for (const [at, cut] of cuts.entries()) {
    if (isName(countedIn(plain.slice(start, cuts[at + 1]?.index)).name)) continue;
    addPart(price, plain.slice(start, cut.index));
    start = cut.index + cut[0].length;
  }
  addPart(price, plain.slice(start));
  return price;
}

export const priceLabel = ({ gold, goods }: Price): Label =>
  listLabel([
    ...(gold || !goods.length ? [text("Chip.Price", { price: gold })] : []),
    ...goods.map(({ name, count }) => countedLabel(name, String(count))),
  ]);

/** The purse and the stash come first. */
const payersOn = (draft: Draft): Carrier[] => [
  partyOn(draft),
  ...peopleOn(draft).filter(({ type }) => type === "character"),
  ...peopleOn(draft).filter(({ type }) => type === "retainer"),
];

/** A retainer's wages are their own. */
const pursesOn = (draft: Draft): Carrier[] => payersOn(draft).filter(({ id }) => draft.actor(id).type !== "retainer");

interface Holding {
  who: string;
  item: Goods;
  /** Rations and torches are counted by the portion. */
  byPortion: boolean;
  count: number;
}

function holdingsOf(draft: Draft, name: string): Holding[] {
  const names = singularsOf(plainName(name));
  return payersOn(draft).flatMap(({ id: who, items }) =>
    items.filter(isGoods).flatMap((item) => {
      const byPortion = isProvision(item) && item.supply !== "" && names.includes(item.supply);
      const isIt = byPortion || names.includes(plainName(item.name)) || names.includes(item.identifier);
      const count = isProvision(item) && byPortion ? portionsLeft(item) : item.quantity;
      return isIt && !item.broken && !isInnate(item) ? { who, item, byPortion, count } : [];
    }),
  );
}

export const isCarried = (draft: Draft, name: string): boolean => holdingsOf(draft, name).length > 0;

/** Why the party can't pay, if it can't. */
export function shortfallOf(draft: Draft, { gold, goods }: Price): Text | undefined {
  const has = pursesOn(draft).reduce((total, payer) => addExactly(total, payer.gold), 0);
  if (has < gold) return text("Story.ShortOfGold", { needed: gold, has });
  for (const { name } of goods) {
    const needed = goods.reduce((total, one) => total + (plainName(one.name) === plainName(name) ? one.count : 0), 0);
    const count = holdingsOf(draft, name).reduce((total, holding) => total + holding.count, 0);
    if (count < needed) return text("Story.ShortOfGoods", { item: countedLabel(name, String(needed)), has: count });
  }
  return undefined;
}

/** A page may ask for a key item, which nothing else can take. What was set in an item stays behind, loose. */
function giveUp(draft: Draft, { who, item, byPortion }: Holding, count: number): void {
  const carrier = draft.actor(who);
  const portions = isProvision(item) && byPortion ? item.portions : 1;
  const eaten = (isProvision(item) && byPortion ? item.eaten % portions : 0) + count;
  if (isProvision(item) && byPortion) item.eaten = eaten % portions;
  if (eaten >= portions) removeUnits(carrier, item, Math.floor(eaten / portions));
  draft.record(carrier, { event: "handedOver", item: item.name, amount: count });
}

export function takePrice(draft: Draft, { price }: { price: Price }): void {
  const shortfall = shortfallOf(draft, price);
  if (shortfall) throw new Refusal(shortfall);
  let owed = price.gold;
  for (const { id, gold } of pursesOn(draft)) {
    const share = Math.min(owed, gold);
    if (share) changeGold(draft, { who: id, by: -share });
    owed = addExactly(owed, -share);
  }
  for (const { name, count } of price.goods) {
    let left = count;
    for (const holding of holdingsOf(draft, name)) {
      const share = Math.min(left, holding.count);
      if (share) giveUp(draft, holding, share);
      left -= share;
    }
  }
}

export function payPrice(context: ActionContext, { price }: { price: Price }): void {
  context.headline(text("Story.Pay", { price: priceLabel(price) }), "party:coins");
  context.now({ kind: "takePrice", price });
}
