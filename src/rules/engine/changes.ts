import { callMinions } from "../bosses/minions";
import { takeStep } from "../bosses/pattern";
import { beginPhase } from "../bosses/phases";
import { breakWindUp } from "../bosses/wind-up";
import { workTrap } from "../campaign/chests";
import { moveDoors } from "../campaign/doors";
import { gatherFoes, showLurkers } from "../campaign/fights";
import { markFound } from "../campaign/finds";
import { markTaken } from "../campaign/hoards";
import { setHidden } from "../campaign/prepared";
import { setQuestStage, setStepStage, unlockClass } from "../campaign/quests";
import { markBeaten } from "../campaign/roster";
import { comeOnScene } from "../campaign/scenes";
import { disperse, forgetFights } from "../campaign/settling";
import { relocate } from "../campaign/travel";
import { setClock } from "../combat/advance";
import { place } from "../combat/engaging";
import { disable, hold } from "../combat/hands";
import { order } from "../combat/reactions";
import { markActed, spend } from "../combat/spending";
import { markRobbed } from "../combat/stealing";
import { closeCombat, leaveFight, tick } from "../combat/turns";
import { beBorn } from "../creation/create";
import { gainLevel, gainXP } from "../creatures/advancement";
import { setClass, setLook } from "../creatures/classes";
import { isDown } from "../creatures/conditions";
import { receive } from "../creatures/features";
import { heal, hurt, reconcile, setHitPoints } from "../creatures/health";
import { afflict, cure, dispel, dropEffect, stopSustaining, sustain } from "../creatures/lasting-effects";
import { restPools } from "../creatures/rest";
import { setNumber } from "../creatures/typed";
import { gatherParty } from "../delving/arriving";
import { changeDelve } from "../delving/state";
import { changeGold, payGold } from "../gold";
import { handOver } from "../items/give";
import { useUp } from "../items/inventory";
import { moveStone } from "../items/socketing";
import { begin } from "../items/use";
import { spendUse } from "../items/uses";
import { gainMana, gainTemporaryMana, refillMana, spendMana } from "../magic/mana";
import { payForStone } from "../magic/payment";
import { learn } from "../party/book";
import { setAttitude } from "../party/group-rolls";
import { moveParty } from "../party/place";
import { countSession, setInSession } from "../party/sessions";
import { markPaid } from "../party/spoils";
import { takePortion } from "../party/supplies";
import { elapse, holdTorch, noteTurn, recuperate } from "../party/time";
import { endFight } from "../referee/defeat";
import { refuse } from "../refusal";
import { employ, leave, shiftLoyalty, takeRecruit } from "../retainers/employment";
import { becomeCharacter } from "../retainers/promotion";
import { mark } from "../schema/stores";
import { noteOnFight } from "../story/fighting";
import { changeStory, cuePage, leaveScene } from "../story/memory";
import { takePrice } from "../story/prices";
import { changeStage } from "../story/staging";
import { storeValue } from "../story/values";
import { arrive } from "../summons/coming-and-going";
import { replaceHit } from "../summons/hit-dice";
import { bless } from "../town/services";
import { reopen, shelve, unshelve } from "../town/stock";
import { occupy } from "../town/tasks";
import { purchase, sale } from "../town/trade";
import type { Draft } from "./draft";
import type { Row } from "./events";
import { offer, rely } from "./offers";

function record(draft: Draft, { row, followUp }: { row: Row; followUp?: boolean }): void {
  if (!followUp || !isDown(draft.creature(row.who))) draft.record({ id: row.who }, row);
}

/** A change that belongs to an optional rule set. */
function optional(draft: Draft, { name, detail }: { name: string; detail: object }): void {
  (draft.rules.changes[name] ?? refuse("Refuse.RuleSetOff"))(draft, detail);
}

/** The closed set of things that an action can do. Each is a difference, applied to whatever is there by then. */
const CHANGES = {
  record,
  noteTurn,
  moveDoors,
  hurt,
  heal,
  setHitPoints,
  setNumber,
  reconcile,
  restPools,
  markPaid,
  setClock,
  spendMana,
  gainMana,
  refillMana,
  payForStone,
  changeGold,
  useUp,
  takePortion,
  moveStone,
  handOver,
  setClass,
  receive,
  moveParty,
  gainTemporaryMana,
  afflict,
  cure,
  dropEffect,
  sustain,
  stopSustaining,
  act: markActed,
  spend,
  place,
  hold,
  disable,
  order,
  tick,
  leaveFight,
  closeCombat,
  endFight,
  mark,
  begin,
  spendUse,
  dispel,
  setInSession,
  arrive,
  replaceHit,
  payGold,
  beBorn,
  gainLevel,
  gainXP,
  employ,
  leave,
  shiftLoyalty,
  takeRecruit,
  becomeCharacter,
  shelve,
  unshelve,
  reopen,
  purchase,
  sale,
  elapse,
  recuperate,
  countSession,
  setAttitude,
  occupy,
  learn,
  markRobbed,
  takeStep,
  breakWindUp,
  setLook,
  beginPhase,
  gatherFoes,
  showLurkers,
  markBeaten,
  disperse,
  forgetFights,
  comeOnScene,
  changeDelve,
  gatherParty,
  leaveScene,
  markTaken,
  markFound,
  workTrap,
  setHidden,
  relocate,
  holdTorch,
  bless,
  setQuestStage,
  setStepStage,
  unlockClass,
  callMinions,
  changeStory,
  cuePage,
  storeValue,
  takePrice,
  changeStage,
  noteOnFight,
  offer,
  rely,
  optional,
};

type Details = {
  [K in keyof typeof CHANGES]: Parameters<(typeof CHANGES)[K]> extends [Draft, infer Detail] ? Detail : object;
};
type ChangeOf<K extends keyof Details> = { kind: K } & Details[K];
export type Change = { [K in keyof Details]: ChangeOf<K> }[keyof Details];

const appliers: { [K in keyof Details]: (draft: Draft, change: Details[K]) => void } = CHANGES;

export function apply<K extends keyof Details>(draft: Draft, change: ChangeOf<K>): void {
  appliers[change.kind](draft, change);
}
