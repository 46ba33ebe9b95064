import { rollCheck } from "../checks/checks";
import { rollSkill } from "../checks/skills";
import { adjust, applyDamage, applyHealing } from "../creatures/adjust";
import { rerollHitPoints, takeClass } from "../creatures/classes";
import { rest } from "../creatures/rest";
import { give } from "../items/give";
import { socket } from "../items/sockets";
import { land, useItem } from "../items/use";
import { setPlace } from "../party/place";
import type { Play } from "./play";

/** Who may ask for an action, besides the GM. */
export type Asker = "owner" | "gm";

type Rule<Order> = (play: Play, order: Order) => Promise<void> | void;

const action = <Order = object>(asker: Asker, rule: Rule<Order>) => ({ asker, rule });

const ACTIONS = {
  check: action("owner", rollCheck),
  skill: action("owner", rollSkill),
  use: action("owner", useItem),
  land: action("owner", land),
  damage: action("owner", applyDamage),
  healing: action("owner", applyHealing),
  adjust: action("owner", adjust),
  rest: action("owner", rest),
  rollHitPoints: action("owner", rerollHitPoints),
  takeClass: action("owner", takeClass),
  socket: action("owner", socket),
  give: action("owner", give),
  setPlace: action("gm", setPlace),
};

type Orders = { [K in keyof typeof ACTIONS]: Parameters<(typeof ACTIONS)[K]["rule"]>[1] };
type RequestOf<K extends keyof Orders> = { action: K; actor: string } & Orders[K];

/** What a user asks for, as plain data that a card can keep and repeat. */
export type Request = { [K in keyof Orders]: RequestOf<K> }[keyof Orders];

const actions: { [K in keyof Orders]: { asker: Asker; rule: Rule<Orders[K]> } } = ACTIONS;

/** The actions whose effects a GM may want to confirm first. */
export const isCombatAction = ({ action }: Request): boolean => ["use", "land"].includes(action);

export const askerOf = (request: Request): Asker => actions[request.action].asker;

export async function runRule<K extends keyof Orders>(play: Play, request: RequestOf<K>): Promise<void> {
  await actions[request.action].rule(play, request);
}
