// One click from something prepared to a fight.
import { gatherFight } from "../../actions/campaign/fights";
import type { PerformOptions } from "../../actions/pipeline/perform";
import { worldCopyOf } from "../../actions/records/links";
import { fightMap, openingOf } from "../../actions/world/board";
import { clockOf } from "../../actions/world/drafts";
import { t, warn } from "../../foundry/i18n";
import { actorUuids } from "../../foundry/tokens";
import type { FightOrder } from "../../rules/campaign/fights";
import type { Encounter } from "../../rules/creatures/types";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import type { Link } from "../../rules/schema/fields";
import { editList } from "../shared/editing/edit";
import { FROM_WINDOW } from "../shared/kit/act";
import { windows } from "../windows";
import { pickLink } from "./pick-link";

/** With `waits`, the GM gets the battle screen and starts the fight from there. */
export async function playFoes(order: FightOrder, options?: PerformOptions): Promise<Combat.Implementation | null> {
  const combat = await gatherFight(order, { ...FROM_WINDOW, ...options });
  if (!combat) return null;
  const isUnderWay = clockOf(combat).round > 0;
  if (order.waits || (isUnderWay && !fightMap())) await windows.battle(combat);
  else if (!combat.started && !openingOf(combat).startsAtOnce) await combat.startCombat();
  return combat;
}

export const playEncounter = (uuid: string, waits = false): Promise<unknown> => playFoes({ encounters: [uuid], waits });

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
  return saved ? playEncounter(saved.uuid) : playFoes({ targets: actorUuids(tokens) });
}

export async function chooseEncounter(): Promise<unknown> {
  const chosen = await pickLink("encounter", t("Encounter.Choose"));
  return chosen && playEncounter(chosen.uuid);
}
