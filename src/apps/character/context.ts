import { explain } from "../../actions/cards/lines";
import { say } from "../../actions/cards/wording";
import { currentRules } from "../../actions/records/rules-in-force";
import { draftAround } from "../../actions/world/drafts";
import { isPlayedBy } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { checkLabel, checkTerms, type CheckKind } from "../../rules/checks/checks";
import { mayLevelUp, xpFor } from "../../rules/creatures/advancement";
import { hasExtraFeature } from "../../rules/creatures/features";
import { capacityTerms, carried } from "../../rules/creatures/load";
import type { Character } from "../../rules/creatures/types";
import { signed, sum, term } from "../../rules/dice/terms";
import { isMage } from "../../rules/magic/economy";
import { text } from "../../rules/text";
import { ABILITIES } from "../../rules/vocabulary";
import { creatureContext, type CreatureContext } from "../creature/context";
import { skillLines } from "../creature/rolls";
import { creatureOf } from "../play/snapshot";
import { extraGauges } from "../shared/kit/extensions";
import type { Chance } from "../shared/kit/pips";
import { gauge, type Gauge, type Group, type RowView, type TileView } from "../shared/kit/widgets";
import { classLine } from "../shared/rows/people";
import { armourTile, goldTile, hitPointGauge } from "../shared/rows/tiles";
import { prospectsOf } from "./prospects";
import { employment, retainerList } from "./retainers";

export interface CharacterContext extends CreatureContext {
  subtitle: string;
  gauges: Gauge[];
  tiles: TileView[];
  mayLevelUp: boolean;
  needsAbilities: boolean;
  abilities: Record<"id" | "label" | "value" | "checkTip" | "saveTip", string>[];
  /** For a retainer. */
  employment?: Group;
  skills: Chance[];
  load: Gauge;
  xp?: Gauge;
  mayCopy: boolean;
  needsExtra: boolean;
  prospects: Awaited<ReturnType<typeof prospectsOf>>;
  /** The tour is in plain sight only until the character has been on an adventure. */
  tourOn?: "actions" | "features";
  retainers: { rows: RowView[]; note: string };
}

const abilityTiles = (person: Character) =>
  ABILITIES.map((id) => {
    const label = t(`Ability.${id}`);
    const tip = (kind: CheckKind): string =>
      t("Sheet.RollHint", { roll: say(checkLabel(id, kind)), bonus: explain(checkTerms(person, id, kind)) });
    return { id, label, value: signed(person.abilities[id]), checkTip: tip("check"), saveTip: tip("save") };
  });

function manaGauge(person: Character): Gauge {
  const { mana } = person;
  const terms = currentRules().magic.manaTerms(person);
  const tip = explain([...terms, term(text("Field.bonuses"), mana.max - sum(terms))], String(mana.max));
  return {
    ...gauge("mana", mana, tip),
    path: "system.mana.value",
    badge: mana.temp ? t("Sheet.TempMana", { mana: mana.temp }) : "",
  };
}

function loadGauge(person: Character): Gauge {
  const capacity = capacityTerms(person);
  const value = carried(person);
  const max = sum(capacity);
  return { ...gauge("load", { value, max }, explain(capacity, String(max))), tone: value > max ? "hurt" : "load" };
}

export async function characterContext(actor: Actor.Implementation): Promise<CharacterContext> {
  const person = creatureOf(actor) as Character;
  const draft = draftAround({ actor: person.id });
  const isHero = person.type === "character";
  const next = isHero ? xpFor(draft.rules, person.level + 1) : undefined;
  return {
    ...(await creatureContext(actor, draft, person)),
    subtitle: classLine(person),
    gauges: [
      hitPointGauge(person),
      ...(person.mana.max || person.mana.temp ? [manaGauge(person)] : []),
      ...extraGauges(draft, person),
    ],
    tiles: [
      armourTile(person),
      { label: t("Sheet.Die"), value: `d${person.hitDie}`, tip: t("Sheet.DieHint") },
      goldTile(person),
    ],
    mayLevelUp: mayLevelUp(draft.rules, person),
    needsAbilities: isHero && isPlayedBy(actor) && !Object.values(person.abilities).some(Boolean),
    abilities: abilityTiles(person),
    employment: isHero ? undefined : employment(draft, person),
    skills: skillLines(person),
    load: loadGauge(person),
    xp: next ? { ...gauge("xp", { value: person.xp, max: next }), path: "system.xp" } : undefined,
    mayCopy: isHero && isMage(person) && draft.place === "town" && draft.rules.magic.allowsCopying,
    prospects: isPlayedBy(actor) ? await prospectsOf(draft, person) : undefined,
    needsExtra: isHero && !hasExtraFeature(person),
    tourOn: isHero ? (person.xp ? "features" : "actions") : undefined,
    retainers: retainerList(draft, person),
  };
}
