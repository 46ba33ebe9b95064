import { changePhase } from "../bosses/phases";
import { openChest, workChest } from "../campaign/chests";
import { readAloud, reply, speak } from "../campaign/dialogue";
import { workDoor } from "../campaign/doors";
import { beginFight, springAmbush } from "../campaign/fights";
import { findTreasure, handOut } from "../campaign/finds";
import { reveal } from "../campaign/prepared";
import { moveQuest, moveQuestStep } from "../campaign/quests";
import { answer, requestRolls, requireAnswerable } from "../campaign/roll-requests";
import { enterScene } from "../campaign/scenes";
import { setOut } from "../campaign/setting-out";
import { payHoard, resetEncounter } from "../campaign/settling";
import { headFor, placeAt, travel } from "../campaign/travel";
import { rollCheck } from "../checks/checks";
import { trySkill } from "../checks/skill-rolls";
import { advance } from "../combat/advance";
import { requireCleave } from "../combat/aftermath";
import { attempt, defend, standBy, study } from "../combat/commands";
import { ready } from "../combat/hands";
import { breakRanks, checkMorale, checkSideMorale, requireShaken } from "../combat/morale";
import { flee, move } from "../combat/moving";
import { guard } from "../combat/reactions";
import { assault, routine } from "../combat/routines";
import { steal } from "../combat/stealing";
import { actAlone } from "../combat/tactics";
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
import { giveGold } from "../gold";
import { give } from "../items/give";
import { socket } from "../items/socketing";
import { land, useItem } from "../items/use";
import { absorb, readyCrystal } from "../magic/absorb";
import { burst } from "../magic/burst";
import { commandShadows } from "../magic/shadows";
import { groupSkill, rollReaction } from "../party/group-rolls";
import { setPlace } from "../party/place";
import { awardXP, endSession, startSession } from "../party/sessions";
import { victory } from "../party/spoils";
import { camp, dungeonTurn, lightTorch, spendTime, townTurn, travelTurn } from "../party/time";
import { deposit, sharesOfPurse, split, takeFromStash, treasure } from "../party/treasure";
import { checkForWanderers } from "../party/wanderers";
import { moveOn, stayAWeek } from "../referee/allowances";
import { refusalOf, refuse } from "../refusal";
import { checkLoyalty, hire, lowerLoyalty, recruit, release } from "../retainers/employment";
import { promote } from "../retainers/promotion";
import type { Rules } from "../rule-set";
import {
  chooseInStory,
  commandInStory,
  forgetOnce,
  goOnWithStory,
  playItemPage,
  playPage,
  skipInStory,
  stopStory,
  talkTo,
  walkIn,
} from "../story/actions";
import { settleFight, showPips } from "../story/fighting";
import { doToNamed, loseTurn, suffer } from "../story/named";
import { payPrice } from "../story/prices";
import { openShop, rollCredits, setStage, showEnding, showTitle } from "../story/staging";
import { setValue } from "../story/values";
import { letTimePass } from "../story/waiting";
import { dismiss, entityIn, requireActiveEntity } from "../summons/coming-and-going";
import { direct } from "../summons/direct";
import { moveHit } from "../summons/hit-dice";
import { mention, text } from "../text";
import { copyCrystal } from "../town/copying";
import { lodge, pray } from "../town/services";
import { restock } from "../town/stock";
import { buy, sell } from "../town/trade";
import { action, type Action, type OrderOf } from "./action";
import type { ActionContext } from "./context";
import type { Draft } from "./draft";
import { rely, type Stamp } from "./offers";

const ACTIONS = {
  check: action("owner", rollCheck, { even: "unconscious", when: ({ kind }) => kind === "save" }),
  skill: action("owner", trySkill),
  use: action("owner", useItem, { confirmable: true, requires: requireCleave }),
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
  standBy: action("owner", standBy),
  study: action("owner", study, { needs: "MET" }),
  steal: action("owner", steal, { needs: "MET", fateful: true, finds: true }),
  attempt: action("owner", attempt),
  morale: action("owner", checkMorale),
  auto: action("owner", actAlone, { confirmable: true }),
  absorb: action("owner", absorb, { requires: readyCrystal }),
  burst: action("owner", burst, { confirmable: true }),
  shadows: action("owner", commandShadows),
  direct: action("owner", direct, { confirmable: true, requires: requireActiveEntity }),
  moveHit: action("owner", moveHit, { requires: (draft, { actor }) => entityIn({ creature: draft.creature(actor) }) }),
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
  lodge: action("owner", lodge, {
    even: "unconscious",
    needs: "LIMITED",
    shared: true,
    fateful: true,
    sameAs: "night",
  }),
  pray: action("owner", pray, { even: "dead", needs: "LIMITED" }),
  lightTorch: action("owner", lightTorch, { shared: true }),
  answer: action("owner", answer, {
    even: "unconscious",
    when: ({ test }) => test.kind === "save",
    fateful: true,
    requires: requireAnswerable,
  }),
  workChest: action("owner", workChest, { needs: "LIMITED", fateful: true, finds: true }),

  openChest: action("member", openChest, { needs: "LIMITED", fateful: true, finds: true }),
  reply: action("anyone", reply),
  split: action("member", split, { requires: sharesOfPurse }),
  groupSkill: action("member", groupSkill, { fateful: true }),
  create: action("anyone", joinParty),
  moveOn: action("anyone", moveOn, { shared: true }),
  stayAWeek: action("member", stayAWeek, { shared: true }),
  advance: action("gm", advance),
  spendTime: action("gm", spendTime),
  assault: action("gm", assault, { confirmable: true }),
  surprise: action("gm", surprise),
  changePhase: action("gm", changePhase),
  sideMorale: action("gm", checkSideMorale),
  breakRanks: action("gm", breakRanks, { requires: requireShaken }),
  passTime: action("gm", passTime),
  tidy: action("gm", tidy),
  lowerLoyalty: action("gm", lowerLoyalty),
  reaction: action("gm", rollReaction),
  encounter: action("gm", checkForWanderers),
  beginFight: action("gm", beginFight),
  springAmbush: action("gm", springAmbush),
  resetEncounter: action("gm", resetEncounter),
  enterScene: action("gm", enterScene),
  workDoor: action("gm", workDoor),
  payHoard: action("gm", payHoard, { finds: true }),
  findTreasure: action("gm", findTreasure, { finds: true }),
  requestRolls: action("gm", requestRolls),
  reveal: action("gm", reveal),
  speak: action("gm", speak),
  readAloud: action("gm", readAloud),
  travel: action("gm", travel),
  placeAt: action("gm", placeAt),
  headFor: action("gm", headFor),
  moveQuest: action("gm", moveQuest, { finds: true }),
  moveQuestStep: action("gm", moveQuestStep),
  treasure: action("gm", treasure, { finds: true }),
  victory: action("gm", victory, { fateful: true, finds: true }),
  restock: action("gm", restock),
  awardXP: action("gm", awardXP),
  startSession: action("gm", startSession),
  endSession: action("gm", endSession),
  dungeonTurn: action("gm", dungeonTurn),
  travelTurn: action("gm", travelTurn),
  camp: action("gm", camp, { sameAs: "night" }),
  townTurn: action("gm", townTurn),
  setPlace: action("gm", setPlace),
  setValue: action("gm", setValue),
  payPrice: action("gm", payPrice),
  handOut: action("gm", handOut),
  settleFight: action("gm", settleFight, { finds: true }),
  openShop: action("gm", openShop),
  letTimePass: action("gm", letTimePass),
  setStage: action("gm", setStage),
  showTitle: action("gm", showTitle),
  showEnding: action("gm", showEnding),
  rollCredits: action("gm", rollCredits),
  showPips: action("gm", showPips),
  doToNamed: action("gm", doToNamed),
  suffer: action("gm", suffer),
  loseTurn: action("gm", loseTurn),
  stopStory: action("gm", stopStory),
  playPage: action("gm", playPage),
  skipInStory: action("gm", skipInStory),
  goOnWithStory: action("gm", goOnWithStory),
  walkIn: action("gm", walkIn),
  forgetOnce: action("gm", forgetOnce),
  talkTo: action("member", talkTo, { needs: "PRESENT" }),
  playItemPage: action("member", playItemPage),
  setOut: action("anyone", setOut, { needs: "LIMITED", fateful: true }),
  chooseInStory: action("anyone", chooseInStory),
  commandInStory: action("owner", commandInStory),
};

type Orders = { [K in keyof typeof ACTIONS]: OrderOf<(typeof ACTIONS)[K]> } & {
  /** An action of an optional rule set. */
  optional: { name: string; order: object };
  /** Several requests on one card. */
  together: Together;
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

interface Together {
  each: Request[];
}

/** One who can't take part is passed over, with the reason. */
async function playTogether(context: ActionContext, { each }: Together): Promise<void> {
  for (const request of each) {
    const obstacle = refusalOf(() => {
      requirePossible(context.draft, request);
    });
    if (obstacle) context.note(context.draft.actor(request.actor), obstacle);
    else await context.actingAs(request.actor, () => runRule(context, request));
  }
}

/** Whoever may ask for each part may ask for the whole. */
const TOGETHER = action("anyone", playTogether);

export function actionFor(rules: Rules, request: Request): Action {
  if (request.action === "together") return TOGETHER;
  return request.action === "optional" ? (rules.actions[request.name] ?? SWITCHED_OFF) : ACTIONS[request.action];
}

function requireUp(draft: Draft, actor: ActorState | undefined, declared: Action, order: object): void {
  if (!isCreature(actor) || !actor.effects.length || declared.permission === "gm") return;
  const condition = (["dead", "unconscious"] as const).find((fate) => has(actor, fate));
  if (!condition) return;
  const suits = (declared.even === "dead" || declared.even === condition) && (declared.when?.(order) ?? true);
  draft.require(suits, "Refuse.Unable", { name: mention(actor), condition: text(`Condition.${condition}`) });
}

const orderIn = (request: Request): object => (request.action === "optional" ? request.order : request);

/** Refuses a request that can't be granted whatever its dice and targets. Offers and rules both ask this. */
export function requirePossible(draft: Draft, request: Request): void {
  const declared = actionFor(draft.rules, request);
  const order = orderIn(request);
  if (declared === SWITCHED_OFF) refuse("Refuse.RuleSetOff");
  if (request.since) rely(draft, { stamps: request.since });
  requireUp(draft, draft.find(request.actor), declared, order);
  declared.requires?.(draft, { ...order, actor: request.actor });
}

export function runRule(context: ActionContext, request: Request): unknown {
  requirePossible(context.draft, request);
  if (request.since) context.now({ kind: "rely", stamps: request.since });
  const declared = actionFor(context.rules, request);
  if (declared.fateful) context.isFateful = true;
  if (declared.finds) context.isFind = true;
  return declared.rule(context, orderIn(request));
}
