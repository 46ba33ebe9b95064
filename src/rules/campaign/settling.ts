// Getting past an encounter with no more fighting, and making one ready to be played again.
import { restartUnlessWounded } from "../bosses/phases";
import { isMonster } from "../combat/morale";
import { creaturesOn } from "../combat/sides";
import { endCombat } from "../combat/turns";
import { isOut } from "../creatures/conditions";
import { addItems } from "../creatures/features";
import { removeEffects } from "../creatures/lasting-effects";
import { isCreature, isHoard, type Encounter, type Monster } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { xpOf } from "../party/claims";
import { bank } from "../party/treasure";
import { refuse } from "../refusal";
import { text } from "../text";
import { takeHoard } from "./hoards";
import { preparedAt } from "./prepared";
import { countHeads, unbeatenOf, type Enlisted, type Headcount, type PlacedMonster } from "./roster";

/** What beating one of a kind pays, with all its forms. */
async function worthOfKind(draft: Draft, monster: Monster, forms: readonly string[] = []): Promise<number> {
  let worth = xpOf(monster);
  for (const { becomes } of monster.phases) {
    const form = becomes && !forms.includes(becomes) ? await draft.world.content.form(becomes) : undefined;
    if (form) worth += await worthOfKind(draft, form, [...forms, becomes]);
  }
  return worth;
}

async function worthOfAll(draft: Draft, kinds: readonly string[]): Promise<number> {
  let worth = 0;
  for (const monster of creaturesOn(draft, kinds).filter(isMonster)) worth += await worthOfKind(draft, monster);
  return worth;
}

/** Those who are neither beaten nor down. The fallen pay their own spoils. */
function stillStanding(draft: Draft, encounter: Encounter, heads: readonly Headcount[]): Enlisted[] {
  const isInFight = draft.world.board.combat(encounter.combat) !== undefined;
  return unbeatenOf(draft, encounter, heads).filter(({ token }) => {
    const monster = draft.find(draft.tokens.find(token)?.actor ?? "");
    return isCreature(monster) ? !isOut(monster) : !isInFight || !token;
  });
}

/** The encounter's XP is for its usual foes. It grows with them, and shrinks by those already beaten. */
async function xpLeftIn(draft: Draft, encounter: Encounter, heads: Headcount[], left: Enlisted[]): Promise<number> {
  const kindsIn = (counted: Headcount[]): string[] =>
    counted.flatMap(({ kind, count }) => Array<string>(count).fill(kind));
  const placed = encounter.roster.filter((member) => member.placed).map(({ kind }) => kind);
  const usual = await worthOfAll(draft, [...placed, ...kindsIn(heads.filter(({ extra }) => !extra))]);
  const whole = usual || (await worthOfAll(draft, kindsIn(heads)));
  const unbeaten = await worthOfAll(
    draft,
    left.map(({ kind }) => kind),
  );
  return whole ? Math.round((encounter.peaceXP * unbeaten) / whole) : encounter.peaceXP;
}

/** `standing` is how many the XP was worked out for. */
export function disperse(draft: Draft, change: { who: string; heads: Headcount[]; standing: number }): void {
  const encounter = preparedAt(draft, change.who, "encounter");
  if (stillStanding(draft, encounter, change.heads).length !== change.standing) refuse("Refuse.Expired");
  const tokens = encounter.roster.map(({ token }) => token).filter(Boolean);
  for (const member of encounter.roster) member.beaten = true;
  for (const token of tokens) draft.tokens.remove(token);
  leaveCombats(draft, encounter, tokens);
}

/** Takes these tokens out of the turn order, and ends a fight in which no monster is left standing. */
function leaveCombats(draft: Draft, encounter: Encounter, tokens: string[]): void {
  const combats = [encounter.combat, ...draft.world.board.runningCombats()].flatMap(
    (id) => draft.combats.find(id) ?? [],
  );
  for (const combat of new Set(combats)) {
    const others = combat.combatants.filter(({ token }) => !tokens.includes(token));
    if (others.length === combat.combatants.length && combat.id !== encounter.combat) continue;
    combat.combatants = others;
    const staying = creaturesOn(
      draft,
      others.map(({ actor }) => actor),
    );
    if (!staying.some((creature) => isMonster(creature) && !isOut(creature))) endCombat(draft, combat);
  }
}

/** Ends its fight, takes its monsters off the map, and pays what is still unpaid. */
export async function settleEncounter(context: ActionContext, encounter: Encounter): Promise<void> {
  const { draft } = context;
  const gold = await takeHoard(context, encounter);
  const { heads } = await countHeads(context, encounter);
  const left = stillStanding(draft, encounter, heads);
  const xp = await xpLeftIn(draft, encounter, heads, left);
  context.headline(text("Hoard.Settled"), "party:treasure");
  context.now({ kind: "disperse", who: encounter.id, heads, standing: left.length });
  bank(context, gold, xp);
}

/** Pays a chest as it is, or settles an encounter. */
export async function payHoard(context: ActionContext, { to }: { to: string }): Promise<void> {
  const hoard = context.draft.actor(to);
  if (!isHoard(hoard)) refuse("Refuse.ActorGone");
  if (hoard.type === "encounter") return settleEncounter(context, hoard);
  context.headline(text("Party.Treasure"), "party:treasure");
  bank(context, await takeHoard(context, hoard), 0);
}

/** A linked token's actor keeps its wounds whatever becomes of the token. */
function revive(draft: Draft, { actor, carried }: PlacedMonster): void {
  const monster = draft.find(actor);
  if (monster?.type !== "monster") return;
  removeEffects(draft, monster, () => true);
  Object.assign(monster, { paidAs: "", robbedAs: "", coinlessAs: "" });
  monster.hp.value = monster.hp.max;
  monster.fight.fallen = false;
  restartUnlessWounded(monster);
  if (!carried) return;
  monster.gold = Math.max(monster.gold, carried.gold);
  const lost = carried.goods.filter(({ id }) => !monster.items.some((item) => item.id === id));
  addItems(draft, monster, lost);
}

/** Makes a map token again, as it first stood. With no record of that, it is made afresh from its actor. */
function placeAfresh(draft: Draft, uuid: string, first: PlacedMonster | undefined): void {
  const token = first ?? draft.tokens.find(uuid);
  if (!token || !draft.scenes.find(token.scene)) return;
  if (token.actor === token.base) revive(draft, token);
  const stored = first ? token.stored : { ...token.stored, delta: {} };
  draft.tokens.remove(uuid);
  const { id } = draft.tokens.add({ ...token, id: `${token.scene}.Token.${draft.newId()}`, stored });
  // A copy of the encounter lists the same token.
  for (const listing of draft.world.board.encountersWith(uuid)) {
    const encounter = preparedAt(draft, listing, "encounter");
    encounter.tokens = encounter.tokens.map((link) => (link.uuid === uuid ? { ...link, uuid: id } : link));
  }
}

export function forgetFights(draft: Draft, { who }: { who: string }): void {
  const encounter = preparedAt(draft, who, "encounter");
  const combat = draft.combats.find(encounter.combat);
  if (combat && !encounter.paid) refuse("Refuse.InCombat");
  const tokens = encounter.tokens.map(({ uuid }) => uuid);
  leaveCombats(draft, encounter, tokens);
  for (const uuid of tokens)
    placeAfresh(
      draft,
      uuid,
      encounter.asPlaced.find(({ id }) => id === uuid),
    );
  Object.assign(encounter, { paid: false, combat: "", roster: [], rolled: [], asPlaced: [], survivors: [] });
}

export function resetEncounter(context: ActionContext, { to }: { to: string }): void {
  context.headline(preparedAt(context.draft, to, "encounter").name, "type:encounter");
  context.remark(text("Encounter.WasReset"));
  context.now({ kind: "forgetFights", who: to });
}
