// Bringing a fight together.
import { creaturesOn } from "../combat/sides";
import { isOut } from "../creatures/conditions";
import type { Creature, Encounter } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { MAX_FIGHTERS } from "../forecast/forecast";
import { partyOn } from "../party/place";
import { livingMembers } from "../party/time";
import { refuse } from "../refusal";
import { text } from "../text";
import { noteMissing } from "./hoards";
import { preparedAt } from "./prepared";
import { siteHere } from "./roads";

/** What the commit makes a combat from. */
export interface Muster {
  /** The UUID of the combat, which is made unless it is there. */
  combat: string;
  /** Monsters that each get a new token, by the UUID of their actor. */
  newcomers: string[];
  /** Those who join as they are. */
  present: string[];
  flags: { backdrop: string; music: string; line: string };
}

export interface FightOrder {
  /** The encounter that it is, if it is a saved one. */
  to?: string;
  foes: { actor: string; count: string }[];
  /** The actors of tokens that stand on a map. */
  targets: string[];
  /** The names of what was listed and has been deleted. */
  missing: string[];
}

/** The foes of an encounter that come against this party. */
export function foesAgainst({ foes }: Pick<Encounter, "foes">, party: readonly Creature[]): Encounter["foes"] {
  const levels = party.reduce((total, { level }) => total + level, 0);
  return foes.filter(({ actor, fromLevels }) => actor.uuid && fromLevels <= levels);
}

export function muster(draft: Draft, { who, ...mustered }: Muster & { who?: string }): void {
  draft.muster = mustered;
  if (who) preparedAt(draft, who, "encounter").combat = mustered.combat;
}

/** Monsters who arrive during a fight join it. */
export async function beginFight(context: ActionContext, { to, foes, targets, missing }: FightOrder): Promise<void> {
  const { draft } = context;
  const [encounter, party] = [to ? preparedAt(draft, to, "encounter") : undefined, partyOn(draft)];
  context.headline(encounter?.name ?? text("Battle.Fight"), "type:encounter");
  noteMissing(context, missing);
  const isAbsent = ({ id }: Creature): boolean => !draft.combat?.fighters.includes(id);
  const placed = creaturesOn(draft, targets).filter((one) => one.type === "monster" && !isOut(one) && isAbsent(one));
  const groups: { monster: Creature; count: number }[] = [];
  for (const { actor, count } of foes) {
    const monster = draft.creature(actor);
    groups.push({ monster, count: Math.max(0, await context.rollQuietly(count || "1", monster.name)) });
  }
  const joining = groups.reduce((total, { count }) => total + count, placed.length);
  const heroes = draft.combat ? [] : livingMembers(draft);
  const size = joining + heroes.length + (draft.combat?.fighters.length ?? 0);
  if (!joining) refuse(missing.length ? "Refuse.Missing" : "Refuse.NoFoes", { name: missing.join(", ") });
  if (size > MAX_FIGHTERS) refuse("Forecast.TooMany", { count: size, max: MAX_FIGHTERS });
  const met = new Map<string, number>();
  for (const { monster, count } of [...groups, ...placed.map((one) => ({ monster: one, count: 1 }))])
    if (count) met.set(monster.name, (met.get(monster.name) ?? 0) + count);
  for (const [monster, count] of met) context.note(party, text("Row.Meets", { monster, count }), { tone: "hurt" });
  const { backdrop = "", music = "", line = "" } = encounter ?? {};
  context.now({
    kind: "muster",
    who: to,
    combat: draft.combat?.id ?? `Combat.${context.token}`,
    newcomers: groups.flatMap(({ monster, count }) => Array<string>(count).fill(monster.id)),
    present: [...heroes, ...placed].map(({ id }) => id),
    // Tokens fight against their own scene's backdrop.
    flags: { backdrop: backdrop || (placed.length ? "" : (siteHere(draft)?.backdrop ?? "")), music, line },
  });
}
