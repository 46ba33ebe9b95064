import { rollCheck } from "../checks/checks";
import { rollSkill } from "../checks/skills";
import { advance } from "../combat/advance";
import { ready } from "../combat/hands";
import { breakRanks, checkMorale, checkSideMorale } from "../combat/morale";
import { flee, move } from "../combat/positions";
import { guard } from "../combat/reactions";
import { assault, routine } from "../combat/routines";
import { passTime, surprise } from "../combat/turns";
import { joinParty } from "../creation/create";
import { applyDamage, applyHealing, sufferHazard } from "../creatures/adjust";
import { levelUp } from "../creatures/advancement";
import { rerollHitPoints, takeClass } from "../creatures/classes";
import { stack, takeFeature } from "../creatures/features";
import { endEffect, inflict } from "../creatures/lasting-effects";
import { rest } from "../creatures/rest";
import { settleUp, tidy } from "../creatures/tidy";
import { adjust } from "../creatures/typed";
import { actAlone } from "../forecast/tactics";
import { give } from "../items/give";
import { socket } from "../items/sockets";
import { land, useItem } from "../items/use";
import { absorb } from "../magic/absorb";
import { burst } from "../magic/enchantments";
import { commandShadows } from "../magic/shadows";
import { giveGold } from "../money";
import { encounter, groupSkill, rollReaction } from "../party/group-rolls";
import { setPlace } from "../party/place";
import { awardXP, endSession, startSession } from "../party/sessions";
import { victory } from "../party/spoils";
import { camp, dungeonTurn, spendTime, townTurn, travelTurn } from "../party/time";
import { deposit, split, takeFromStash, treasure } from "../party/treasure";
import { refuse } from "../refusal";
import { checkLoyalty, hire, lowerLoyalty, recruit, release } from "../retainers/employment";
import { promote } from "../retainers/promotion";
import { direct } from "../summons/direct";
import { moveHit } from "../summons/hit-dice";
import { dismiss } from "../summons/presence";
import { copyCrystal } from "../town/copying";
import { restock } from "../town/stock";
import { buy, sell } from "../town/trade";
import type { ActionContext } from "./context";
import { requireUp } from "./fallen";
import type { Stamp } from "./offers";

/** An action of an optional rule set. */
const optional = (context: ActionContext, { name, order }: { name: string; order: object }): unknown =>
  (context.rules.actions[name] ?? refuse("Refuse.RuleSetOff")).rule(context, order as never);

const RULES = {
  check: rollCheck,
  skill: rollSkill,
  use: useItem,
  land,
  damage: applyDamage,
  healing: applyHealing,
  adjust,
  reconcile: settleUp,
  stack,
  giveGold,
  advance,
  spendTime,
  rest,
  rollHitPoints: rerollHitPoints,
  takeClass,
  takeFeature,
  socket,
  give,
  endEffect,
  inflict,
  ready,
  move,
  flee,
  guard,
  routine,
  morale: checkMorale,
  auto: actAlone,
  absorb,
  burst,
  shadows: commandShadows,
  direct,
  moveHit,
  dismiss,
  assault,
  surprise,
  sideMorale: checkSideMorale,
  breakRanks,
  passTime,
  tidy,
  hazard: sufferHazard,
  create: joinParty,
  levelUp,
  buy,
  sell,
  copy: copyCrystal,
  hire,
  recruit,
  release,
  loyalty: checkLoyalty,
  lowerLoyalty,
  promote,
  deposit,
  take: takeFromStash,
  split,
  groupSkill,
  reaction: rollReaction,
  encounter,
  treasure,
  victory,
  restock,
  awardXP,
  startSession,
  endSession,
  dungeonTurn,
  travelTurn,
  camp,
  townTurn,
  setPlace,
  optional,
};

type Orders = {
  [K in keyof typeof RULES]: Parameters<(typeof RULES)[K]> extends [ActionContext, infer Order] ? Order : object;
};

type RequestOf<K extends keyof Orders> = Orders[K] & {
  action: K;
  actor: string;
  /** The combat that it is about, when the actor isn't in it. */
  combat?: string;
  /** For an offer: what must still hold. */
  since?: readonly Stamp[];
};

/** What a user asks for, as plain data that a card can keep and repeat. */
export type Request = { [K in keyof Orders]: RequestOf<K> }[keyof Orders];

const rules: { [K in keyof Orders]: (context: ActionContext, order: Orders[K]) => unknown } = RULES;

export function runRule<K extends keyof Orders>(context: ActionContext, request: RequestOf<K>): unknown {
  requireUp(context.draft, request as Request);
  if (request.since) context.now({ kind: "rely", stamps: request.since });
  return rules[request.action](context, request);
}
