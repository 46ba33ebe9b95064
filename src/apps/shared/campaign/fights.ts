// One click from something prepared to a fight.
import { combatFrom, gatherFight, startEncounter } from "../../../actions/pipeline/fights";
import { fightMap } from "../../../actions/world/fighters";
import { worldCopyOf } from "../../../actions/world/links";
import { t, warn } from "../../../foundry/i18n";
import { actorUuids } from "../../../foundry/tokens";
import type { FightOrder } from "../../../rules/campaign/muster";
import type { Encounter } from "../../../rules/creatures/types";
import { formatFormula, parseFormula } from "../../../rules/dice/formula";
import type { Link } from "../../../rules/schema/fields";
import { windows } from "../../windows";
import { editList } from "../forms/edit";
import { FROM_WINDOW } from "../kit/act";
import { pickLink } from "./pick-link";

/** With `prepares`, the GM gets the battle screen and starts the fight from there. */
async function launch(
  combat: Combat.Implementation | null | undefined,
  prepares: boolean,
): Promise<Combat.Implementation | undefined> {
  if (!combat) return undefined;
  if (prepares || (combat.started && !fightMap())) await windows.battle(combat);
  else if (!combat.started) await combat.startCombat();
  return combat;
}

export const playEncounter = async (uuid: string, prepares = false): Promise<Combat.Implementation | undefined> =>
  launch(await startEncounter(uuid, FROM_WINDOW), prepares);

export const playMuster = async (order: FightOrder, prepares = false): Promise<Combat.Implementation | undefined> =>
  launch(combatFrom(await gatherFight(order, FROM_WINDOW)), prepares);

/** The same monster again makes one more of it. */
export const addFoe = (encounter: Actor.Implementation, actor: Link): Promise<void> =>
  editList(encounter, "system.foes", (stored) => {
    const foes = stored as Encounter["foes"];
    const place = foes.findIndex((foe) => !foe.fromLevels && worldCopyOf(foe.actor.uuid) === worldCopyOf(actor.uuid));
    const formula = parseFormula(foes[place]?.count ?? "");
    return formula
      ? foes.with(place, { actor, fromLevels: 0, count: formatFormula({ ...formula, flat: formula.flat + 1 }) })
      : [...foes, { actor, count: "1", fromLevels: 0 }];
  });

/** Warns if there are none. */
export function selectedMonsters(): TokenDocument.Implementation[] {
  const tokens =
    canvas.tokens?.controlled.map(({ document }) => document).filter(({ actor }) => actor?.type === "monster") ?? [];
  if (!tokens.length) warn(t("Refuse.SelectMonsters"));
  return tokens;
}

/** If the tokens are all of a saved encounter's, it is that encounter, with its music and treasure. */
export function fightSelected(): Promise<unknown> | null {
  const tokens = selectedMonsters();
  const isTheirs = (actor: Actor.Implementation): boolean =>
    actor.isOfType("encounter") &&
    actor.system.tokens.length === tokens.length &&
    actor.system.tokens.every(({ uuid }) => tokens.some((token) => token.uuid === uuid));
  if (!tokens.length) return null;
  const saved = game.actors.find(isTheirs);
  return saved ? playEncounter(saved.uuid) : playMuster({ foes: [], targets: actorUuids(tokens), missing: [] });
}

export async function chooseEncounter(): Promise<unknown> {
  const chosen = await pickLink("encounter", t("Encounter.Choose"));
  return chosen && playEncounter(chosen.uuid);
}
