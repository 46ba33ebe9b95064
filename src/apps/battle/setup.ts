import { createEncounter } from "../../actions/campaign/preparing";
import { fightKey, type CardMessage } from "../../actions/cards/card";
import { checkEncounters } from "../../actions/pipeline/party-actions";
import type { PerformOptions } from "../../actions/pipeline/perform";
import { isPlayedBy, isShownToMe } from "../../actions/world/secrets";
import { actorAt, flagOf, flagPath, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { patch } from "../../foundry/system";
import { combatantOf, isLurking } from "../../foundry/tokens";
import type { FightOrder } from "../../rules/campaign/fights";
import { kindName } from "../../rules/combat/letters";
import { standing } from "../../rules/combat/sides";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { pickLink } from "../campaign/pick-link";
import { askSurprise } from "../play/fight-tools";
import { fromExtensions } from "../shared/kit/extensions";
import { asPrompt, type Entry } from "../shared/kit/menu";
import { askWords, menu, type MenuEntry } from "../shared/kit/prompts";
import { addFighter, addFoes, addParty } from "./combat-setup";

/** What an encounter's card has turned up. It is brought to a fight once. */
export function metOn(card: CardMessage): [FightOrder, PerformOptions] {
  const met = card.system.outcome.met ?? [];
  const order = {
    encounters: met.filter(({ count }) => !count).map(({ monster }) => monster),
    foes: met.filter(({ count }) => count).map(({ monster, count }) => ({ actor: monster, count: String(count) })),
  };
  return [order, { key: fightKey(card), follows: card }];
}

async function rollEncounter(combat: Combat.Implementation): Promise<unknown> {
  const card = await checkEncounters(0);
  return card?.system.outcome.met?.length && addFoes(combat, ...metOn(card));
}

/** Before a fight starts, a monster is either waiting for that or to be kept hidden after it. */
function concealment(combat: Combat.Implementation, combatant: Combatant.Implementation): MenuEntry {
  const set = (hidden: boolean, lurks: boolean) => () =>
    combatant.update(patch({ hidden, [flagPath("lurks")]: lurks }));
  if (isLurking(combatant)) return { label: t("Battle.KeepHidden"), run: set(true, false) };
  if (!combatant.hidden) return { label: t("Battle.Hide"), run: set(true, false) };
  return { label: t("Battle.Reveal"), run: combat.started ? set(false, false) : set(true, true) };
}

async function addMonster(combat: Combat.Implementation): Promise<void> {
  const chosen = await pickLink("monster", t("Battle.AddMonster"));
  if (chosen) await addFighter(combat, chosen.uuid);
}

/** Monsters that were added for this fight are saved by number, and those from a map as those very tokens. */
async function saveFight(combat: Combat.Implementation): Promise<unknown> {
  const tokens = combat.combatants.contents.flatMap(({ token }) => (token?.actor?.type === "monster" ? token : []));
  const added = tokens.flatMap((token) => (flagOf(token, "madeFor") ? (token.baseActor ?? []) : []));
  const foes = [...new Set(added)].map((actor) => ({ actor, count: added.filter((other) => other === actor).length }));
  const name = await askWords(t("Encounter.Save"), t("Field.name"), tokens[0] ? kindName(tokens[0]) : "");
  return (
    name &&
    openSheet(await createEncounter({ name, foes, tokens: tokens.filter((token) => !flagOf(token, "madeFor")) }))
  );
}

export const addMonsterEntry = (combat: Combat.Implementation): Entry => ({
  id: "Battle.AddMonster",
  label: t("Battle.AddMonster"),
  run: () => addMonster(combat),
});

export const setupEntries = (combat: Combat.Implementation, draft: Draft): Entry[] => [
  {
    id: "Battle.Start",
    label: t("Battle.Start"),
    objection: new Set(standing(draft).map(({ side }) => side)).size < 2 ? t("Battle.OneSide") : undefined,
    run: () => combat.startCombat(),
  },
  addMonsterEntry(combat),
  {
    id: "Battle.RollEncounter",
    label: t("Battle.RollEncounter"),
    run: () => rollEncounter(combat),
  },
  { id: "Encounter.Save", label: t("Encounter.Save"), run: () => saveFight(combat) },
  { id: "Battle.AddParty", label: t("Battle.AddParty"), run: () => addParty(combat) },
  { id: "Action.Surprise", label: t("Action.Surprise"), run: () => askSurprise(combat) },
  { id: "Action.Cancel", label: t("Action.Cancel"), run: () => combat.delete() },
];

/** What clicking a figure offers, when nobody is being targeted. */
export function figureMenu(
  combat: Combat.Implementation,
  draft: Draft,
  creature: Creature,
  actAs: () => unknown,
): unknown {
  const actor = actorAt(creature.id);
  const combatant = combatantOf(combat, creature.id);
  if (!actor || !isPlayedBy(actor) || !combatant) return isShownToMe(actor) && openSheet(actor);
  const moves = combat.started ? [] : fromExtensions((extension) => extension.battle?.(draft, creature).places);
  const forGM = [concealment(combat, combatant), { label: t("Action.Remove"), run: () => combatant.delete() }];
  return menu(creature.name, [
    ...(combat.started ? [{ label: t("Battle.ActNow"), run: actAs }] : []),
    { label: t("Action.Open"), run: () => openSheet(actor) },
    ...(isReferee() ? forGM : []),
    ...asPrompt(moves),
  ]);
}
