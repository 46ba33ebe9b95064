// Bringing a fight together.
import { kindName, withLetters } from "../combat/letters";
import { isMonster } from "../combat/morale";
import { creaturesOn, MAX_FIGHTERS } from "../combat/sides";
import { endCombat } from "../combat/turns";
import { isOut } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { actorOfToken, NO_OPENING, type CombatantState, type CombatState, type TokenState } from "../engine/board";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { livingMembers } from "../party/time";
import { refuse } from "../refusal";
import { text } from "../text";
import { noteMissing } from "./hoards";
import { preparedAt } from "./prepared";
import { siteHere } from "./roads";
import { countHeads, rollCount, unbeatenOf, type Headcount } from "./roster";

export interface FightOrder {
  /** The saved encounters that take part. */
  encounters?: string[];
  foes?: { actor: string; count: string }[];
  /** The actors of tokens that stand on a map. */
  targets?: string[];
  /** The names of what was listed and can't be found. */
  missing?: string[];
  /** A fight that is being set up, for the monsters to join. */
  into?: string;
  /** It is only set up, and waits for the GM to start it. */
  waits?: boolean;
}

/** A fight with its numbers rolled. Who is left to come is worked out at the commit. */
interface Gathering extends Pick<FightOrder, "into" | "waits"> {
  encounters: { id: string; heads: Headcount[] }[];
  /** One for each monster that gets a new token. */
  newcomers: string[];
  targets: string[];
  /** The names of what was listed and has been deleted. */
  missing: string[];
}

const monstersOf = (draft: Draft, { combatants }: CombatState): Creature[] =>
  creaturesOn(
    draft,
    combatants.map(({ actor }) => actor),
  ).filter(isMonster);

function isWon(draft: Draft, combat: CombatState): boolean {
  const monsters = monstersOf(draft, combat);
  return monsters.length > 0 && monsters.every(isOut);
}

function enter(draft: Draft, combat: CombatState, actor: string, token: TokenState | undefined): CombatantState {
  const id = draft.newId();
  const combatant = { id, actor, token: token?.id ?? "", hidden: token?.hidden ?? false, lurks: false };
  combat.combatants.push(combatant);
  return combatant;
}

/** Monsters join a fight that is under way. One that has been won makes way for a new one, with the party in it. */
function combatToJoin(draft: Draft, into: string | undefined): CombatState {
  if (into) return draft.combats.find(into) ?? refuse("Refuse.NoCombat");
  const running = draft.world.board.runningCombats().flatMap((id) => draft.combats.find(id) ?? []);
  const underWay = running.find((combat) => !isWon(draft, combat));
  if (underWay) return underWay;
  for (const combat of running) endCombat(draft, combat);
  const combat = draft.combats.add({
    id: `Combat.${draft.newId()}`,
    started: false,
    combatants: [],
    opening: { ...NO_OPENING },
  });
  for (const { id } of livingMembers(draft))
    enter(draft, combat, id, draft.tokens.find(draft.world.board.tokenOf(id) ?? ""));
  return combat;
}

/** A token that lasts as long as a fight. `survivor` is the one that this monster had when it was last met. */
function tokenFor(draft: Draft, combat: CombatState, base: string, survivor?: TokenState): TokenState {
  const scene = draft.world.board.fightScene();
  const id = `${scene}.Token.${draft.newId()}`;
  const actor = actorOfToken(id, base);
  const name = survivor?.name ?? draft.creature(base).name;
  // What it notes of itself, such as having been robbed, goes by its actor's id.
  const stored = survivor && (JSON.parse(JSON.stringify(survivor.stored).replaceAll(survivor.actor, actor)) as object);
  return draft.tokens.add({ id, scene, base, actor, name, hidden: false, madeFor: combat.id, stored, near: "party" });
}

function isStanding(draft: Draft, token: TokenState): boolean {
  const monster = draft.find(token.actor);
  return monster?.type === "monster" && !isOut(monster);
}

function tokensOfEncounter(draft: Draft, combat: CombatState, { id, heads }: Gathering["encounters"][number]) {
  const encounter = preparedAt(draft, id, "encounter");
  if (encounter.paid) refuse("Refuse.Won", { name: encounter.name });
  if (draft.world.board.combat(encounter.combat)) refuse("Refuse.Duplicate");
  encounter.combat = combat.id;
  return unbeatenOf(draft, encounter, heads).flatMap((member) => {
    const placed = member.placed ? draft.tokens.find(member.token) : undefined;
    if (placed) return isStanding(draft, placed) ? placed : [];
    const survivor = encounter.survivors.find((token) => token.id === member.token);
    const token = tokenFor(draft, combat, member.kind, survivor);
    member.token = token.id;
    return token;
  });
}

function letterApart(draft: Draft, combat: CombatState, made: TokenState[], placed: TokenState[]): void {
  const there = [...combat.combatants.flatMap(({ token }) => draft.tokens.find(token) ?? []), ...placed];
  const names = withLetters([...there, ...made].map(({ name }) => name)).slice(there.length);
  for (const [index, token] of made.entries()) token.name = names[index] ?? token.name;
}

function setOpening(draft: Draft, { opening }: CombatState, { encounters, waits }: Gathering, onMap: boolean): void {
  const [first] = encounters.map(({ id }) => preparedAt(draft, id, "encounter"));
  // Tokens fight against their own scene's backdrop.
  const surroundings = onMap ? "" : (siteHere(draft)?.backdrop ?? "");
  opening.backdrop = first?.backdrop || opening.backdrop || surroundings;
  opening.music = first?.music || opening.music;
  opening.line = first?.line || opening.line;
  if (first?.surprise) Object.assign(opening, { surprise: first.surprise, certain: first.certain });
  opening.startsAtOnce = !waits;
}

export function gatherFoes(draft: Draft, gathering: Gathering): void {
  const { encounters, newcomers, targets, missing } = gathering;
  const combat = combatToJoin(draft, gathering.into);
  const chosen = targets.flatMap((actor) => draft.tokens.find(draft.world.board.tokenOf(actor) ?? "") ?? []);
  const joining = [
    ...new Set([
      ...encounters.flatMap((encounter) => tokensOfEncounter(draft, combat, encounter)),
      ...chosen.filter((token) => isStanding(draft, token)),
      ...newcomers.map((base) => tokenFor(draft, combat, base)),
    ]),
  ].filter(({ actor }) => !combat.combatants.some((combatant) => combatant.actor === actor));
  const size = combat.combatants.length + joining.length;
  if (!joining.length) refuse(missing.length ? "Refuse.Missing" : "Refuse.NoFoes", { name: missing.join(", ") });
  if (size > MAX_FIGHTERS) refuse("Forecast.TooMany", { count: size, max: MAX_FIGHTERS });

  const kinds = joining.map(kindName);
  for (const monster of new Set(kinds)) {
    const count = kinds.filter((kind) => kind === monster).length;
    draft.report(partyOn(draft), text("Row.Meets", { monster, count }), { tone: "hurt" });
  }
  const made = joining.filter(({ near }) => near);
  const placed = joining.filter(({ near }) => !near);
  letterApart(draft, combat, made, placed);

  // The players see nothing of a fight that is only being set up.
  const lurks = !combat.started && gathering.waits === true;
  for (const token of joining) {
    if (!lurks || token.near) token.hidden = lurks;
    Object.assign(enter(draft, combat, token.actor, token), { hidden: lurks, lurks });
  }
  if (!combat.started) setOpening(draft, combat, gathering, placed.length > 0);
}

export async function beginFight(context: ActionContext, order: FightOrder): Promise<void> {
  const { draft } = context;
  const { targets = [], missing = [], into, waits } = order;
  const gathering: Gathering = { encounters: [], newcomers: [], targets, missing: [...missing], into, waits };
  const encounters = (order.encounters ?? []).map((id) => preparedAt(draft, id, "encounter"));
  context.headline(encounters[0]?.name ?? text("Battle.Fight"), "type:encounter");
  for (const encounter of encounters) {
    const counted = await countHeads(context, encounter);
    gathering.encounters.push({ id: encounter.id, heads: counted.heads });
    gathering.missing.push(...counted.missing);
  }
  for (const { actor, count } of order.foes ?? []) {
    const number = await rollCount(context, count, draft.creature(actor).name);
    if (number > MAX_FIGHTERS) refuse("Forecast.TooMany", { count: number, max: MAX_FIGHTERS });
    gathering.newcomers.push(...Array<string>(number).fill(actor));
  }
  noteMissing(context, gathering.missing);
  context.now({ kind: "gatherFoes", ...gathering });
}

export function showLurkers(draft: Draft): void {
  for (const combatant of draft.combats.find(draft.combat?.id ?? "")?.combatants ?? []) {
    if (!combatant.lurks) continue;
    Object.assign(combatant, { hidden: false, lurks: false });
    const token = draft.tokens.find(combatant.token);
    if (token) token.hidden = false;
  }
}

/** Those who lay in wait while a fight was set up are seen as it starts. */
export function springAmbush(context: ActionContext): void {
  context.headline(text("Battle.Fight"), "type:encounter");
  context.now({ kind: "showLurkers" });
}
