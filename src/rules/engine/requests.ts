import { rollCheck } from "../checks/checks";
import { rollSkill } from "../checks/skills";
import { ready } from "../combat/hands";
import { breakRanks, checkMorale, checkSideMorale } from "../combat/morale";
import { flee, move } from "../combat/positions";
import { guard } from "../combat/reactions";
import { assault, routine } from "../combat/routines";
import { passTime, surprise } from "../combat/turns";
import { createCharacter } from "../creation/create";
import { adjust, applyDamage, applyHealing, sufferHazard } from "../creatures/adjust";
import { levelUp } from "../creatures/advancement";
import { rerollHitPoints, takeClass } from "../creatures/classes";
import { endEffect, inflict } from "../creatures/effects";
import { takeFeature } from "../creatures/features";
import { rest } from "../creatures/rest";
import { tidy } from "../creatures/tidy";
import { actAlone } from "../forecast/tactics";
import { give } from "../items/give";
import { socket } from "../items/sockets";
import { land, useItem } from "../items/use";
import { absorb } from "../magic/absorb";
import { burst } from "../magic/enchantments";
import { commandShadows } from "../magic/shadows";
import { encounter, groupSkill, rollReaction } from "../party/group-rolls";
import { setPlace } from "../party/place";
import { awardXP, endSession, startSession } from "../party/sessions";
import { camp, dungeonTurn, townTurn, travelTurn } from "../party/time";
import { deposit, split, takeFromStash, treasure, victory } from "../party/treasure";
import { checkLoyalty, hire, lowerLoyalty, recruit, release } from "../retainers/employment";
import { promote } from "../retainers/promotion";
import { copyCrystal } from "../town/copying";
import { restock } from "../town/stock";
import { buy, sell } from "../town/trade";
import { refuse } from "../refusal";
import type { Rules } from "../rule-set";
import { direct } from "../summons/direct";
import { moveHit } from "../summons/hit-dice";
import { dismiss } from "../summons/presence";
import { action, type Action } from "./action";
import type { Stamp } from "./offers";
import type { Play } from "./play";

const owner = <Order = object>(rule: Action<Order>["rule"]) => action("owner", rule);
const gm = <Order = object>(rule: Action<Order>["rule"]) => action("gm", rule);
/** Its effects can be held for the GM to confirm. */
const violent = <Order>(plain: Action<Order>): Action<Order> => ({ ...plain, confirmable: true });

/** An action of an optional rule set. */
interface OptionalOrder {
  name: string;
  order: object;
}

const optionalAction = (rules: Rules, { name }: OptionalOrder): Action<never> | undefined => rules.actions[name];

const ACTIONS = {
  check: owner(rollCheck),
  skill: owner(rollSkill),
  use: violent(owner(useItem)),
  land: violent(owner(land)),
  damage: owner(applyDamage),
  healing: owner(applyHealing),
  adjust: owner(adjust),
  rest: owner(rest),
  rollHitPoints: owner(rerollHitPoints),
  takeClass: owner(takeClass),
  takeFeature: owner(takeFeature),
  socket: owner(socket),
  give: owner(give),
  endEffect: owner(endEffect),
  inflict: owner(inflict),
  ready: owner(ready),
  move: owner(move),
  flee: owner(flee),
  guard: owner(guard),
  routine: violent(owner(routine)),
  morale: owner(checkMorale),
  auto: violent(owner(actAlone)),
  absorb: owner(absorb),
  burst: violent(owner(burst)),
  shadows: owner(commandShadows),
  direct: violent(owner(direct)),
  moveHit: owner(moveHit),
  dismiss: owner(dismiss),
  assault: violent(gm(assault)),
  surprise: gm(surprise),
  sideMorale: gm(checkSideMorale),
  breakRanks: gm(breakRanks),
  passTime: gm(passTime),
  tidy: gm(tidy),
  hazard: owner(sufferHazard),
  create: action("anyone", createCharacter),
  levelUp: owner(levelUp),
  buy: owner(buy),
  sell: owner(sell),
  copy: owner(copyCrystal),
  hire: owner(hire),
  recruit: owner(recruit),
  release: owner(release),
  loyalty: owner(checkLoyalty),
  lowerLoyalty: gm(lowerLoyalty),
  promote: owner(promote),
  deposit: owner(deposit),
  take: owner(takeFromStash),
  split: action("member", split),
  groupSkill: action("member", groupSkill),
  reaction: gm(rollReaction),
  encounter: gm(encounter),
  treasure: gm(treasure),
  victory: gm(victory),
  restock: gm(restock),
  awardXP: gm(awardXP),
  startSession: gm(startSession),
  endSession: gm(endSession),
  dungeonTurn: gm(dungeonTurn),
  travelTurn: gm(travelTurn),
  camp: gm(camp),
  townTurn: gm(townTurn),
  setPlace: gm(setPlace),
  optional: gm((play, asked: OptionalOrder) =>
    (optionalAction(play.rules, asked) ?? refuse("Refuse.RuleSetOff")).rule(play, asked.order as never),
  ),
};

type Orders = { [K in keyof typeof ACTIONS]: Parameters<(typeof ACTIONS)[K]["rule"]>[1] };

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

const actions: { [K in keyof Orders]: Action<Orders[K]> } = ACTIONS;

export const actionFor = (rules: Rules, request: Request): Omit<Action<never>, "rule"> =>
  (request.action === "optional" ? optionalAction(rules, request) : undefined) ?? actions[request.action];

export function runRule<K extends keyof Orders>(play: Play, request: RequestOf<K>): unknown {
  if (request.since) play.pay({ kind: "rely", stamps: request.since });
  return actions[request.action].rule(play, request);
}
