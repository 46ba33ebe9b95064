// One member of the party: their numbers, and what they can roll.
import { isPlayedBy, knowsNumbers } from "../../../actions/world/secrets";
import { actorAt } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { checkTerms, type CheckKind } from "../../../rules/checks/checks";
import { mayLevelUp, xpFor } from "../../../rules/creatures/advancement";
import { capacityTerms, carried } from "../../../rules/creatures/load";
import type { Character } from "../../../rules/creatures/types";
import { signed, sum } from "../../../rules/dice/terms";
import type { Draft } from "../../../rules/engine/draft";
import { peopleOn } from "../../../rules/retainers/employment";
import { ABILITIES } from "../../../rules/vocabulary";
import { specialMoves } from "../../creature/moves";
import { askSkill, rollAbility, skillLines } from "../../creature/rolls";
import { choiceOf } from "../../play/targeting";
import { act } from "../../shared/kit/act";
import { techniqueSections } from "../../shared/rows/actions";
import { featureRows } from "../../shared/rows/inventory";
import { classLine, personRow } from "../../shared/rows/people";
import { windows } from "../../windows";
import { entryOfTask, opening, publicWordsIn, toRead, type Panel, type PanelReading, type ScreenEntry } from "../panel";

const clickOn = (value: string, ask: boolean) => ({ value, ask });

function rollEntries(actor: Actor.Implementation, person: Character): ScreenEntry[] {
  const abilities = (kind: CheckKind): ScreenEntry[] =>
    ABILITIES.map((ability) => ({
      id: ability,
      label: t(`Ability.${ability}`),
      note: signed(sum(checkTerms(person, ability, kind))),
      run: (asks) => rollAbility(kind, actor, clickOn(ability, asks)),
    }));
  const skills = (): ScreenEntry[] =>
    skillLines(person).map(({ value = "", name, label }) => ({
      id: value,
      label: name,
      note: label,
      run: (asks) => askSkill(actor, clickOn(value, asks)),
    }));
  return [
    opening("Sheet.Skills", () => ({ entries: skills() })),
    opening("Game.Checks", () => ({ entries: abilities("check") })),
    opening("Game.Saves", () => ({ entries: abilities("save") })),
  ];
}

function ownEntries(draft: Draft, actor: Actor.Implementation, person: Character): ScreenEntry[] {
  const rise = { id: "levelUp", label: t("Action.LevelUp"), note: "!", run: () => windows.levelUp(actor) };
  const ending = person.effects
    .filter(({ sustains }) => sustains)
    .map(({ id, name }) => ({
      id,
      label: t("Game.EndEffect", { name }),
      run: () => act({ action: "endEffect", actor: person.id, effect: id }),
    }));
  const moves = specialMoves(draft, person).filter(({ aim }) => !aim);
  return [
    ...(mayLevelUp(draft.rules, person) ? [rise] : []),
    ...rollEntries(actor, person),
    ...ending,
    ...moves.map(entryOfTask),
  ];
}

async function statusReading(draft: Draft, actor: Actor.Implementation, person: Character): Promise<PanelReading> {
  const next = person.type === "character" ? xpFor(draft.rules, person.level + 1) : undefined;
  return {
    tiles: [
      ...ABILITIES.map((ability) => ({ label: t(`Ability.${ability}`), value: signed(person.abilities[ability]) })),
      { label: t("Pool.load"), value: `${carried(person)} / ${sum(capacityTerms(person))}` },
      { label: t("Pool.xp"), value: next ? `${person.xp} / ${next}` : person.xp },
    ],
    sections: [
      { rows: [toRead(personRow(person))] },
      { title: t("Tab.features"), rows: (await featureRows(actor)).map(toRead) },
      ...techniqueSections(draft, person).map((section) => ({ ...section, rows: section.rows.map(toRead) })),
    ],
  };
}

export const statusMenu = (draft: Draft): ScreenEntry[] =>
  peopleOn(draft).flatMap((person) => {
    const actor = actorAt(person.id);
    if (!actor || !knowsNumbers(person.id)) return [];
    const opens = (): Panel => ({
      title: person.name,
      host: { name: person.name, img: person.img, words: publicWordsIn(actor.system.description) || classLine(person) },
      entries: isPlayedBy(actor) ? ownEntries(draft, actor, person) : [],
      reading: () => statusReading(draft, actor, person),
    });
    const isRising = isPlayedBy(actor) && mayLevelUp(draft.rules, person);
    return { ...choiceOf(person, isRising ? t("Action.LevelUp") : ""), opens };
  });
