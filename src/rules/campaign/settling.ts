// Getting past an encounter with no more fighting, and making one ready to be played again.
import { isMonster } from "../combat/morale";
import { creaturesOn } from "../combat/sides";
import { endCombat } from "../combat/turns";
import { isOut } from "../creatures/conditions";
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
import { countHeads, unbeatenOf, type Enlisted, type Headcount } from "./roster";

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
function revive(draft: Draft, actor: string): void {
  const monster = draft.find(actor);
  if (monster?.type !== "monster") return;
  removeEffects(draft, monster, () => true);
  Object.assign(monster, { paidAs: "", robbedAs: "", coinlessAs: "" });
  monster.hp.value = monster.hp.max;
  monster.fight.fallen = false;
}

export function forgetFights(draft: Draft, { who }: { who: string }): void {
  const encounter = preparedAt(draft, who, "encounter");
  const combat = draft.combats.find(encounter.combat);
  if (combat && !encounter.paid) refuse("Refuse.InCombat");
  encounter.tokens = encounter.tokens.map((link) => {
    const first = encounter.asPlaced.find(({ id }) => id === link.uuid);
    const token = first ?? draft.tokens.find(link.uuid);
    if (!token || !draft.scenes.find(token.scene)) return link;
    if (token.actor === token.base) revive(draft, token.actor);
    // With no record of how it stood, it is made afresh from its actor.
    const stored = first ? token.stored : { ...token.stored, delta: {} };
    draft.tokens.remove(link.uuid);
    const { id } = draft.tokens.add({ ...token, id: `${token.scene}.Token.${draft.newId()}`, stored });
    return { ...link, uuid: id };
  });
  Object.assign(encounter, { paid: false, combat: "", roster: [], rolled: [], asPlaced: [], survivors: [] });
}

export function resetEncounter(context: ActionContext, { to }: { to: string }): void {
  context.headline(preparedAt(context.draft, to, "encounter").name, "type:encounter");
  context.remark(text("Encounter.WasReset"));
  context.now({ kind: "forgetFights", who: to });
}
