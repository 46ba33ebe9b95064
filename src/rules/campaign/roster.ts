// An encounter's memory of its monsters: how many there are, and which have been beaten.
import { MAX_FIGHTERS } from "../combat/sides";
import { isOut } from "../creatures/conditions";
import type { Creature, Encounter } from "../creatures/types";
import { actorOfToken, idIn, type TokenState } from "../engine/board";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Goods } from "../items/types";
import { goodsOn, hasPaid } from "../party/claims";
import { livingMembers } from "../party/time";
import { refuse } from "../refusal";
import { preparedAt } from "./prepared";

/** One monster of an encounter. */
export interface Enlisted {
  /** The monster in the sidebar that it is one of. */
  kind: string;
  /** The token that it has, or last had. */
  token: string;
  /** It stands on a map, and is not brought in for the fight. */
  placed: boolean;
  beaten: boolean;
}

/** A map token as it stood before it was fought. A linked one's actor is not part of it, so its treasure is noted too. */
export interface PlacedMonster extends TokenState {
  carried?: { gold: number; goods: Goods[] };
}

/** How many one line of foes comes to. */
export interface Headcount {
  line: string;
  kind: string;
  count: number;
  /** They come only against a stronger party. */
  extra: boolean;
}

/** The foes of an encounter that come against this party. */
export function foesAgainst({ foes }: Pick<Encounter, "foes">, party: readonly Creature[]): Encounter["foes"] {
  const levels = party.reduce((total, { level }) => total + level, 0);
  return foes.filter(({ actor, fromLevels }) => actor.uuid && fromLevels <= levels);
}

export const rollCount = async (context: ActionContext, count: string, name: string): Promise<number> =>
  Math.max(0, await context.rollQuietly(count || "1", name));

/** Rolls the numbers that haven't been rolled before. `missing` names the foes that have been deleted. */
export async function countHeads(
  context: ActionContext,
  encounter: Encounter,
): Promise<{ heads: Headcount[]; missing: string[] }> {
  const { draft } = context;
  const heads: Headcount[] = [];
  const missing = encounter.tokens
    .filter(({ uuid }) => !draft.tokens.find(uuid) && !isBeaten(encounter, uuid))
    .map(({ name }) => name);
  for (const { actor, count, fromLevels } of foesAgainst(encounter, livingMembers(draft))) {
    const monster = draft.find(actor.uuid);
    if (monster?.type !== "monster") {
      missing.push(actor.name || actor.uuid);
      continue;
    }
    const wording = [idIn(monster.id), count, fromLevels].join();
    const line = `${wording}:${heads.filter((other) => other.line.startsWith(`${wording}:`)).length}`;
    const known = encounter.rolled.find((other) => other.line === line);
    const number = known?.count ?? (await rollCount(context, count, monster.name));
    heads.push({ line, kind: monster.id, count: number, extra: fromLevels > 0 });
  }
  return { heads, missing };
}

const isBeaten = ({ roster }: Encounter, token: string): boolean =>
  roster.some((member) => member.token === token && member.beaten);

/** The GM may have changed it since a fight that never came to blows, so it is noted afresh while it is untouched. */
function noteAsPlaced(draft: Draft, encounter: Encounter, token: TokenState): void {
  const earlier = encounter.asPlaced.find(({ id }) => id === token.id);
  const monster = draft.find(token.actor);
  if (monster?.type !== "monster") return;
  const isAsNew = monster.hp.value >= monster.hp.max && !isOut(monster) && !monster.form && !monster.robbedAs;
  if (earlier && !isAsNew) return;
  const { hidden } = earlier ?? token;
  const placed: PlacedMonster = { ...token, hidden, stored: { ...token.stored, hidden } };
  if (token.actor === token.base)
    placed.carried = { gold: monster.gold, goods: goodsOn(monster).map((item) => draft.world.board.portable(item)) };
  encounter.asPlaced = [...encounter.asPlaced.filter((other) => other !== earlier), placed];
}

function enlistPlaced(draft: Draft, encounter: Encounter): Enlisted[] {
  return encounter.tokens.flatMap(({ uuid }) => {
    const token = draft.tokens.find(uuid);
    if (!token) return [];
    noteAsPlaced(draft, encounter, token);
    const member = encounter.roster.find((other) => other.token === uuid) ?? {
      kind: token.base,
      token: uuid,
      placed: true,
      beaten: false,
    };
    if (!encounter.roster.includes(member)) encounter.roster.push(member);
    const monster = draft.find(token.actor);
    // It may have been beaten in some other fight.
    if (monster?.type !== "monster" || hasPaid(monster)) member.beaten = true;
    return member;
  });
}

function enlistBroughtIn(encounter: Encounter, heads: readonly Headcount[]): Enlisted[] {
  for (const { line, count } of heads)
    if (!encounter.rolled.some((other) => other.line === line)) encounter.rolled.push({ line, count });
  return [...new Set(heads.map(({ kind }) => kind))].flatMap((kind) => {
    const wanted = heads.reduce((total, head) => total + (head.kind === kind ? head.count : 0), 0);
    if (wanted > MAX_FIGHTERS) refuse("Forecast.TooMany", { count: wanted, max: MAX_FIGHTERS });
    const ofKind = () => encounter.roster.filter((member) => member.kind === kind && !member.placed);
    while (ofKind().length < wanted) encounter.roster.push({ kind, token: "", placed: false, beaten: false });
    // If the GM has made them fewer, the beaten still count.
    return ofKind()
      .sort((a, b) => Number(b.beaten) - Number(a.beaten))
      .slice(0, wanted);
  });
}

/** Brings the roster up to date, and returns those on it who have yet to be beaten. */
export const unbeatenOf = (draft: Draft, encounter: Encounter, heads: readonly Headcount[]): Enlisted[] =>
  [...enlistPlaced(draft, encounter), ...enlistBroughtIn(encounter, heads)].filter(({ beaten }) => !beaten);

/** `monsters` are the actors that have paid their spoils. */
export function markBeaten(draft: Draft, { who, monsters }: { who: string; monsters: string[] }): void {
  const { roster, asPlaced } = preparedAt(draft, who, "encounter");
  const hasJustPaid = ({ token, kind }: Enlisted): boolean =>
    monsters.includes(
      (draft.tokens.find(token) ?? asPlaced.find(({ id }) => id === token))?.actor ?? actorOfToken(token, kind),
    );
  for (const member of roster) member.beaten ||= hasJustPaid(member);
}

/** None of its monsters has been beaten, as when their tokens were deleted. One that is older than rosters has none. */
export const isUntouched = ({ roster }: Encounter): boolean =>
  roster.length > 0 && !roster.some(({ beaten }) => beaten);

export const isWipedOut = ({ roster }: Encounter): boolean => roster.length > 0 && roster.every(({ beaten }) => beaten);
