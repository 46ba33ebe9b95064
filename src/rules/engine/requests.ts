import { changePhase } from "../bosses/phases";
import { openChest, workChest } from "../campaign/chests";
import { reply, speak } from "../campaign/dialogue";
import { findTreasure, payHoard } from "../campaign/hoards";
import { beginFight } from "../campaign/muster";
import { reveal } from "../campaign/prepared";
import { moveQuest, moveQuestStep } from "../campaign/quests";
import { answer, requestRolls } from "../campaign/roll-requests";
import { placeAt, travel } from "../campaign/travel";
import { rollCheck } from "../checks/checks";
import { rollSkill } from "../checks/skill-rolls";
import { advance } from "../combat/advance";
import { attempt, defend, study } from "../combat/commands";
import { ready } from "../combat/hands";
import { breakRanks, checkMorale, checkSideMorale } from "../combat/morale";
import { flee, move } from "../combat/moving";
import { guard } from "../combat/reactions";
import { assault, routine } from "../combat/routines";
import { steal } from "../combat/stealing";
import { passTime, surprise } from "../combat/turns";
import { joinParty } from "../creation/create";
import { applyDamage, applyHealing, refresh, sufferHazard } from "../creatures/adjust";
import { levelUp } from "../creatures/advancement";
import { rerollHitPoints, takeClass } from "../creatures/classes";
import { has } from "../creatures/conditions";
import { stack, takeFeature } from "../creatures/features";
import { endEffect, inflict } from "../creatures/lasting-effects";
import { rest } from "../creatures/rest";
import { settleUp, tidy } from "../creatures/tidy";
import { adjust } from "../creatures/typed";
import { isCreature, type ActorState } from "../creatures/types";
import { actAlone } from "../forecast/tactics";
import { giveGold } from "../gold";
import { give } from "../items/give";
import { socket } from "../items/socketing";
import { land, useItem } from "../items/use";
import { absorb } from "../magic/absorb";
import { burst } from "../magic/burst";
import { commandShadows } from "../magic/shadows";
import { groupSkill, rollReaction } from "../party/group-rolls";
import { setPlace } from "../party/place";
import { awardXP, endSession, startSession } from "../party/sessions";
import { victory } from "../party/spoils";
import { camp, dungeonTurn, lightTorch, spendTime, townTurn, travelTurn } from "../party/time";
import { deposit, split, takeFromStash, treasure } from "../party/treasure";
import { checkForWanderers } from "../party/wanderers";
import { refuse } from "../refusal";
import { checkLoyalty, hire, lowerLoyalty, recruit, release } from "../retainers/employment";
import { promote } from "../retainers/promotion";
import type { Rules } from "../rule-set";
import { direct } from "../summons/direct";
import { moveHit } from "../summons/hit-dice";
import { dismiss } from "../summons/presence";
import { mention, text } from "../text";
import { copyCrystal } from "../town/copying";
import { lodge, pray } from "../town/services";
import { restock } from "../town/stock";
import { buy, sell } from "../town/trade";
import { action, type Action, type OrderOf } from "./action";
import type { ActionContext } from "./context";
import type { Draft } from "./draft";
import type { Stamp } from "./offers";

const ACTIONS = {
  check: action("owner", rollCheck, { even: "unconscious", when: ({ kind }) => kind === "save" }),
  skill: action("owner", rollSkill),
  use: action("owner", useItem, { confirmable: true }),
  land: action("owner", land, { confirmable: true, even: "dead" }),
  damage: action("owner", applyDamage, { even: "dead" }),
  healing: action("owner", applyHealing, { even: "dead" }),
  adjust: action("owner", adjust, { even: "dead" }),
  reconcile: action("owner", settleUp, { even: "dead" }),
  stack: action("owner", stack, { even: "dead" }),
  giveGold: action("owner", giveGold, { even: "dead", needs: "MET" }),
  rest: action("owner", rest, { even: "unconscious" }),
  rollHitPoints: action("owner", rerollHitPoints),
  takeClass: action("owner", takeClass, { even: "dead" }),
  takeFeature: action("owner", takeFeature, { even: "dead" }),
  socket: action("owner", socket, { even: "dead" }),
  give: action("owner", give, { even: "dead", needs: "MET" }),
  endEffect: action("owner", endEffect, { even: "dead" }),
  inflict: action("owner", inflict, { even: "dead" }),
  ready: action("owner", ready),
  move: action("owner", move),
  flee: action("owner", flee),
  guard: action("owner", guard, { even: "dead" }),
  routine: action("owner", routine, { confirmable: true }),
  defend: action("owner", defend),
  study: action("owner", study, { needs: "MET" }),
  steal: action("owner", steal, { needs: "MET" }),
  attempt: action("owner", attempt),
  morale: action("owner", checkMorale),
  auto: action("owner", actAlone, { confirmable: true }),
  absorb: action("owner", absorb),
  burst: action("owner", burst, { confirmable: true }),
  shadows: action("owner", commandShadows),
  direct: action("owner", direct, { confirmable: true }),
  moveHit: action("owner", moveHit),
  dismiss: action("owner", dismiss, { even: "dead" }),
  hazard: action("owner", sufferHazard, { even: "dead" }),
  refresh: action("owner", refresh, { even: "unconscious" }),
  levelUp: action("owner", levelUp),
  buy: action("owner", buy, { needs: "LIMITED" }),
  sell: action("owner", sell, { needs: "LIMITED" }),
  copy: action("owner", copyCrystal),
  hire: action("owner", hire, { needs: "OBSERVER" }),
  recruit: action("owner", recruit, { needs: "LIMITED" }),
  release: action("owner", release, { even: "dead" }),
  loyalty: action("owner", checkLoyalty),
  promote: action("owner", promote),
  deposit: action("owner", deposit, { even: "dead", when: ({ amount }) => amount > 0 }),
  take: action("owner", takeFromStash),
  lodge: action("owner", lodge, { even: "unconscious", needs: "LIMITED" }),
  pray: action("owner", pray, { even: "dead", needs: "LIMITED" }),
  lightTorch: action("owner", lightTorch),
  answer: action("owner", answer, { even: "unconscious", when: ({ test }) => test.kind === "save" }),
  workChest: action("owner", workChest, { needs: "LIMITED" }),
  openChest: action("member", openChest, { needs: "LIMITED" }),
  reply: action("anyone", reply),
  split: action("member", split),
  groupSkill: action("member", groupSkill),
  create: action("anyone", joinParty),
  advance: action("gm", advance),
  spendTime: action("gm", spendTime),
  assault: action("gm", assault, { confirmable: true }),
  surprise: action("gm", surprise),
  changePhase: action("gm", changePhase),
  sideMorale: action("gm", checkSideMorale),
  breakRanks: action("gm", breakRanks),
  passTime: action("gm", passTime),
  tidy: action("gm", tidy),
  lowerLoyalty: action("gm", lowerLoyalty),
  reaction: action("gm", rollReaction),
  encounter: action("gm", checkForWanderers),
  beginFight: action("gm", beginFight),
  payHoard: action("gm", payHoard),
  findTreasure: action("gm", findTreasure),
  requestRolls: action("gm", requestRolls),
  reveal: action("gm", reveal),
  speak: action("gm", speak),
  travel: action("gm", travel),
  placeAt: action("gm", placeAt),
  moveQuest: action("gm", moveQuest),
  moveQuestStep: action("gm", moveQuestStep),
  treasure: action("gm", treasure),
  victory: action("gm", victory),
  restock: action("gm", restock),
  awardXP: action("gm", awardXP),
  startSession: action("gm", startSession),
  endSession: action("gm", endSession),
  dungeonTurn: action("gm", dungeonTurn),
  travelTurn: action("gm", travelTurn),
  camp: action("gm", camp),
  townTurn: action("gm", townTurn),
  setPlace: action("gm", setPlace),
};

type Orders = { [K in keyof typeof ACTIONS]: OrderOf<(typeof ACTIONS)[K]> } & {
  /** An action of an optional rule set. */
  optional: { name: string; order: object };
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

const SWITCHED_OFF = action("gm", () => refuse("Refuse.RuleSetOff"));

export const actionFor = (rules: Rules, request: Request): Action =>
  request.action === "optional" ? (rules.actions[request.name] ?? SWITCHED_OFF) : ACTIONS[request.action];

function requireUp(draft: Draft, actor: ActorState | undefined, declared: Action, order: object): void {
  if (!isCreature(actor) || !actor.effects.length || declared.permission === "gm") return;
  const condition = (["dead", "unconscious"] as const).find((fate) => has(actor, fate));
  if (!condition) return;
  const suits = (declared.even === "dead" || declared.even === condition) && (declared.when?.(order) ?? true);
  draft.require(suits, "Refuse.Unable", { name: mention(actor), condition: text(`Condition.${condition}`) });
}

export function runRule(context: ActionContext, request: Request): unknown {
  const declared = actionFor(context.rules, request);
  const order = request.action === "optional" ? request.order : request;
  requireUp(context.draft, context.draft.find(request.actor), declared, order);
  if (request.since) context.now({ kind: "rely", stamps: request.since });
  return declared.rule(context, order);
}
