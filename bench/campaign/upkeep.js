// What the players do for their heroes between one choice and the next.
import { meanAttack } from "../../src/rules/combat/estimates.ts";
import { mayLevelUp } from "../../src/rules/creatures/advancement.ts";
import { has } from "../../src/rules/creatures/conditions.ts";
import { knowsSchool } from "../../src/rules/magic/economy.ts";
import { finisherFor, picksOf, takesPlaceOf, techniquesByLevel } from "../../src/variants/techniques/picks.ts";
import { item, slugsOf } from "../../tests/unit/support/content.js";

const TECHNIQUES = slugsOf("technique").map((slug) => item(slug));
/** They keep this much back, for the temple. */
const RESERVE = 200;
const WISHES = {
  warrior: ["steel-axe"],
  thief: ["steel-bow"],
  wushi: [],
  "red-mage": ["steel-sword", "cure", "corrode"],
  "black-mage": ["corrode", "falling-star", "whiteout"],
  "white-mage": ["noon-spear", "gentle-rain", "revive"],
  summoner: ["gentle-rain", "noon-spear"],
  dragoon: ["steel-spear"],
  "mana-engineer": ["steel-crossbow", "corrode"],
};

const shareOf = (heroes, pool) => {
  const total = (key) => heroes.reduce((sum, hero) => sum + hero[pool][key], 0);
  return total("max") ? total("value") / total("max") : 1;
};

export const isWorn = ({ heroes }, share) => {
  const living = heroes.filter((hero) => !has(hero, "dead"));
  return shareOf(living, "hp") < share || shareOf(living, "mana") < share / 2;
};

/** Under Techniques, each hero picks theirs at random. */
export async function growUp(table) {
  const { rules } = table.world;
  for (const hero of table.heroes.filter((one) => !has(one, "dead") && one.hp.value)) {
    while (mayLevelUp(rules, hero)) await table.act({ action: "levelUp", actor: hero.id });
    if (!rules.actions.pickTechniques || picksOf(hero).length > hero.level) continue;
    const isNew = (technique) => !picksOf(hero).some((pick) => takesPlaceOf(technique, pick));
    const picks = techniquesByLevel(hero, TECHNIQUES).map((options) => options[table.die(options.length) - 1]);
    const techniques = [...picks, finisherFor(hero, TECHNIQUES)].filter(isNew);
    await table.act({ action: "optional", name: "pickTechniques", actor: hero.id, order: { techniques } });
  }
}

/** The badly hurt are tended with Cure, and then with potions. */
export async function tendWounds(table) {
  const cureOf = ({ items }) => items.find(({ identifier, holder }) => identifier === "cure" && holder);
  for (const hero of table.heroes.filter((one) => !has(one, "dead"))) {
    const isHurt = () => hero.hp.value * 2 <= hero.hp.max;
    const healer = table.heroes.find((one) => cureOf(one) && one.mana.value > 1 && one.hp.value);
    if (healer && isHurt())
      await table.act({ action: "use", actor: healer.id, item: cureOf(healer).id, targets: [hero.id] });
    const potion = table.party.items.find(({ identifier }) => /^(healing|greater)-potion/.test(identifier));
    if (!potion || !isHurt() || !hero.hp.value) continue;
    await table.act({ action: "take", actor: hero.id, item: potion.id, quantity: 1 });
    const taken = hero.items.find(({ identifier }) => identifier === potion.identifier);
    if (taken) await table.act({ action: "use", actor: hero.id, item: taken.id, targets: [hero.id] });
  }
}

function pay(party, price) {
  party.gold = Math.max(0, party.gold - price);
}

/** A stone needs a wand of its own, and a weapon takes the place of the last. */
function equip({ party }, hero, goods) {
  const holder = `wand-${goods.identifier}`;
  if (goods.type === "weapon")
    hero.items = [goods, ...hero.items.filter(({ type, identifier }) => type !== "weapon" || identifier === "unarmed")];
  else {
    pay(party, item("wand").price);
    hero.items = [...hero.items, item("wand", { id: holder, encumbers: false }), { ...goods, quantity: 1, holder }];
  }
}

function wantsFound(rules, hero, found) {
  if (found.type === "nexus") return hero.mana.max > 0 && !hero.items.some(({ type }) => type === "nexus");
  const isSet = hero.items.some(({ identifier, holder }) => identifier === found.identifier && holder);
  if (found.type === "crystal") return found.mana > 1 && knowsSchool(hero, found.school) && !isSet;
  const best = Math.max(
    ...hero.items.filter(({ type }) => type === "weapon").map((own) => meanAttack(rules, hero, own)),
  );
  return found.type === "weapon" && meanAttack(rules, hero, found) > best;
}

function stockUp(party, slug, wanted) {
  const had = party.items.find(({ identifier }) => identifier === slug)?.quantity ?? 0;
  const quantity = Math.max(had, Math.min(wanted, had + Math.floor(party.gold / item(slug).price)));
  pay(party, (quantity - had) * item(slug).price);
  party.items = [
    ...party.items.filter(({ identifier }) => identifier !== slug),
    ...(quantity ? [item(slug, { quantity })] : []),
  ];
}

/** The dead are raised, finds are shared out, and everyone sleeps. Careful players also buy from a short list. */
export async function visitTown(table, isCareful) {
  const { party, heroes, world } = table;
  const { id: actor } = heroes.find(({ hp }) => hp.value);
  for (const hero of heroes) [party.gold, hero.gold] = [party.gold + hero.gold, 0];
  stockUp(party, "ration", heroes.length * (isCareful ? 6 : 3));
  if (isCareful) stockUp(party, "chalk", 1);
  stockUp(party, "torch", isCareful ? 6 : 2);
  for (const { id: patient } of heroes.filter((hero) => has(hero, "dead")))
    await table.act({ action: "pray", actor, to: party.town, patient });
  for (const found of party.items.filter(({ keyItem }) => !keyItem)) {
    const taker = heroes
      .toSorted((a, b) => b.mana.max - a.mana.max)
      .find((hero) => wantsFound(world.rules, hero, found));
    if (!taker) continue;
    party.items = party.items.filter((other) => other !== found);
    equip(table, taker, found);
  }
  for (const hero of isCareful ? heroes : []) {
    const wishes = WISHES[hero.items.find(({ type }) => type === "class").identifier].map((slug) => item(slug));
    const isWanted = (wish) =>
      wish.type === "weapon"
        ? wantsFound(world.rules, hero, wish)
        : !hero.items.some(({ identifier, holder }) => identifier === wish.identifier && holder);
    const wish = wishes.find((one) => isWanted(one) && party.gold >= one.price + RESERVE);
    if (!wish) continue;
    pay(party, wish.price);
    equip(table, hero, wish);
  }
  if (isCareful && party.gold > 2 * RESERVE) stockUp(party, "healing-potion", 2);
  if (isWorn(table, 0.9)) await table.act({ action: "stayAWeek", actor });
}
