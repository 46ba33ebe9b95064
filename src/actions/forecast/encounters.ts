// An encounter's forecast: the party, rested, against the average of its numbers.
import { departureOf } from "../../foundry/departures";
import { actorAt } from "../../foundry/documents";
import { PARTY_UUID, patch } from "../../foundry/system";
import { foesAgainst } from "../../rules/campaign/roster";
import { creaturesOn, MAX_FIGHTERS } from "../../rules/combat/sides";
import { bareCondition, isOut } from "../../rules/creatures/conditions";
import { freshFight, type Character, type Creature, type Encounter } from "../../rules/creatures/types";
import { parseFormula } from "../../rules/dice/formula";
import { averageOf } from "../../rules/dice/scaling";
import { livingMembers } from "../../rules/party/time";
import { asRefused } from "../../rules/refusal";
import { fingerprint, valueAt } from "../../rules/schema/values";
import { formAt } from "../library/content";
import { activeRuleSets, rulesLoaded } from "../records/rules-in-force";
import { draftAround } from "../world/drafts";
import { runForecast } from "./run";

type Saved = Encounter["forecast"];

const RUNS = 2000;
/** The latest forecast of each encounter. One in a compendium can't store its own, and would run at every redraw. */
const latest = new Map<string, { subject: number; fresh: Promise<Saved> }>();

export const restedCopy = (person: Character): Character => ({
  ...person,
  hp: { ...person.hp, value: person.hp.max },
  mana: { ...person.mana, value: person.mana.max, temp: 0 },
  fight: { ...freshFight(), held: person.fight.held },
  effects: person.effects.filter(({ carried }) => carried),
});

async function castOf(encounter: Encounter): Promise<Creature[]> {
  await rulesLoaded();
  const draft = draftAround({ actor: PARTY_UUID, combat: "" });
  const foes = foesAgainst(encounter, livingMembers(draft));
  const targets = encounter.tokens.flatMap(({ uuid }) => draft.tokens.find(uuid)?.actor ?? []);
  const cast: Creature[] = [
    ...livingMembers(draft).map(restedCopy),
    ...creaturesOn(draft, targets).filter((one) => !isOut(one)),
  ];
  for (const [group, { actor, count }] of foes.entries()) {
    const monster = await formAt(actor.uuid);
    const formula = parseFormula(count || "1");
    const mean = formula ? Math.round(averageOf({ dice: formula.dice, terms: [] }) + formula.flat) : 0;
    for (let index = 0; monster && index < Math.min(mean, MAX_FIGHTERS + 1); index++)
      cast.push({ ...monster, id: `${monster.id}#${group}-${index}` });
  }
  const surprised = { ...bareCondition("surprised", 1), id: "surprised" };
  return cast.map((one) =>
    encounter.certain && one.side === encounter.surprise ? { ...one, effects: [...one.effects, surprised] } : one,
  );
}

const subjectIn = (cast: Creature[]): number =>
  fingerprint([
    activeRuleSets(),
    cast.map(({ id, level, hp, ac, abilities, items, effects, defenses, ...rest }) => [
      id,
      level,
      hp.max,
      ac,
      abilities,
      items.map(({ make }) => make),
      effects.length,
      defenses,
      valueAt(rest, "pattern"),
      valueAt(rest, "phases"),
    ]),
  ]) >>> 0;

/** The saved figures if they still hold, or else a promise of new ones. Throws a Refusal if there is nobody to fight. */
export async function forecastOf(encounter: Encounter): Promise<{ saved?: Saved; fresh?: Promise<Saved> }> {
  const cast = await castOf(encounter);
  const subject = subjectIn(cast);
  if (subject === encounter.forecast.subject) return { saved: encounter.forecast };
  const known = latest.get(encounter.id);
  if (known?.subject === subject) return { fresh: known.fresh };
  const fresh = runForecast(cast, { runs: RUNS }).then(({ winRate, deathRate, meanRounds }) => ({
    subject,
    winRate,
    deathRate,
    meanRounds,
  }));
  latest.set(encounter.id, { subject, fresh });
  fresh.catch(() => latest.delete(encounter.id));
  return { fresh };
}

export async function saveForecast(actor: Actor.Implementation): Promise<void> {
  const now = (): Encounter => actor.system.snapshot() as Encounter;
  try {
    const forecast = await (await forecastOf(now())).fresh;
    await departureOf(actor.uuid);
    if (forecast && actorAt(actor.uuid) && forecast.subject === subjectIn(await castOf(now())))
      await actor.update(patch({ "system.forecast": forecast }));
  } catch (error) {
    // With nobody to fight there is nothing to save, and the sheet says why.
    asRefused(error);
  }
}
