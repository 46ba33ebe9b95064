import { seenAs } from "../../actions/cards/wording";
import { forParty } from "../../actions/pipeline/party-actions";
import { spoilsOf } from "../../actions/records/chronicle";
import { draftAround } from "../../actions/world/drafts";
import { isPlayedBy } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isHost, isReferee, runsItself } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf } from "../../foundry/tokens";
import { sitsOut } from "../../rules/combat/order";
import { creaturesOn, fighters } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import { isStandstill } from "../../rules/combat/standstill";
import { has, isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { monstersAttack } from "../play/fight-tools";
import { act } from "../shared/kit/act";
import { fromExtensions } from "../shared/kit/extensions";
import { entry, policed, type Entry } from "../shared/kit/menu";
import { commandsFor } from "./entries";
import { offerEntries } from "./offers";
import { addMonsterEntry, setupEntries } from "./setup";
import { endTurnOnce } from "./turn-ending";

/** Where a fight stands, for this user. */
export interface BattleState {
  draft: Draft;
  /** Whose turn it is, and anyone who shares it. */
  acting: Creature[];
  /** Whom this user's menu commands. */
  commander?: Creature;
  ending?: Ending;
}

export type Ending = "won" | "routed" | "escaped" | "fallen";

function endingOf(combat: Combat.Implementation, draft: Draft): Ending | undefined {
  const on = (side: Creature["side"]): Creature[] => fighters(draft).filter((creature) => creature.side === side);
  const party = on("party");
  const foes = on("foe");
  const fled = (creature: Creature): boolean => has(creature, "fled");
  if (!combat.started || !party.length) return undefined;
  if (party.every(isOut)) return party.some(fled) ? "escaped" : "fallen";
  // The beaten may have been cleared away, but a fight that never had a foe isn't won.
  const wasFought = foes.length > 0 || spoilsOf(combat).length > 0;
  if (!wasFought || !foes.every(isOut)) return undefined;
  return foes.length && foes.every(fled) ? "routed" : "won";
}

/** `standIn` is someone that the user chose to act with out of turn. */
export function battleState(combat: Combat.Implementation, standIn: string): BattleState {
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  const acting = creaturesOn(draft, [(combat.combatant && actorOf(combat.combatant)?.uuid) ?? ""]).flatMap((creature) =>
    draft.rules.actingIn(draft, creature),
  );
  const own = [...creaturesOn(draft, [standIn]), ...acting].filter(({ id }) => isPlayedBy(actorAt(id)));

  return {
    draft,
    acting,
    commander: own.find((creature) => creature.id === standIn || !hasSpent(creature, "action")) ?? own[0],
    ending: endingOf(combat, draft),
  };
}

const forGM = (entries: Entry[]): Entry[] => (isReferee() ? entries : []);

/** A turn that is shared ends only when all who share it are done. */
function endTurn(combat: Combat.Implementation, { acting, commander }: BattleState): Entry[] {
  const ending = entry("Battle.EndTurn", { wary: !commander, run: () => endTurnOnce(combat) });
  const yetToAct = acting.length > 1 ? acting.filter((creature) => !sitsOut(creature, combat.round)) : [];
  if (commander && yetToAct.includes(commander))
    return [{ ...ending, run: () => act({ action: "standBy", actor: commander.id }) }];
  const [awaited] = yetToAct;
  const objection = awaited && t("Battle.YetToAct", { name: seenAs(awaited.id).name });
  const isOwnTurn = isHost() ? acting.some(({ id }) => isPlayedBy(actorAt(id))) : combat.combatant?.isOwner;
  return isOwnTurn ? [{ ...ending, objection }] : [];
}

const moveOn = (combat: Combat.Implementation): Entry => ({
  id: "Referee.MoveOn",
  label: t("Referee.MoveOn"),
  run: () => forParty({ action: "moveOn", combat: combat.uuid }),
});

export function menuFor(combat: Combat.Implementation, state: BattleState): Entry[] {
  const { draft, commander, ending } = state;
  const wary = (entries: Entry[]): Entry[] => entries.map((entry) => ({ ...entry, wary: true }));
  if (!combat.started) return forGM(setupEntries(combat, draft));
  if (ending) {
    const others = wary([
      ...offerEntries(combat).filter(({ aim }) => !aim),
      ...fromExtensions((extension) => extension.lastResorts?.(draft)),
      ...forGM([{ id: "Battle.End", label: t("Battle.End"), run: () => combat.delete() }, addMonsterEntry(combat)]),
    ]);
    return runsItself() ? [moveOn(combat), ...others] : others;
  }

  const gmList = [
    ...wary([{ id: "Action.Assault", label: t("Action.Assault"), run: () => monstersAttack(combat) }]),
    addMonsterEntry(combat),
    { id: "Battle.End", label: t("Battle.End"), run: () => combat.endCombat() },
  ];
  const commands = commander ? policed(commandsFor(draft, commander), commander) : [];
  return [
    ...offerEntries(combat, commander?.id),
    // With the action spent, the cursor waits on End turn and not on Move.
    ...(commander && hasSpent(commander, "action") ? wary(commands) : commands),
    ...endTurn(combat, state),
    ...(runsItself() && isStandstill(draft) ? [moveOn(combat)] : []),
    ...forGM([{ id: "Battle.GM", label: t("Battle.GM"), list: gmList }]),
  ];
}
