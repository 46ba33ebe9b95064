import { setClass } from "../creatures/classes";
import { isDown } from "../creatures/conditions";
import { heal, hurt, setHitPoints } from "../creatures/health";
import { handOver } from "../items/give";
import { useUp } from "../items/inventory";
import { moveStone } from "../items/sockets";
import { gainMana, refillMana, spendMana } from "../magic/mana";
import { payForStone } from "../magic/payment";
import { changeGold } from "../money";
import { moveParty } from "../party/place";
import type { Row, Table } from "./table";

function note(table: Table, { followUp, ...row }: Row & { followUp?: boolean }): void {
  if (!followUp || !isDown(table.creature(row.who))) table.report({ id: row.who }, row.label, row);
}

/** The closed set of things that an action can do. Each is a difference, applied to whatever is there by then. */
const CHANGES = {
  note,
  hurt,
  heal,
  setHitPoints,
  spendMana,
  gainMana,
  refillMana,
  payForStone,
  changeGold,
  useUp,
  moveStone,
  handOver,
  setClass,
  moveParty,
};

type Details = { [K in keyof typeof CHANGES]: Parameters<(typeof CHANGES)[K]>[1] };
type ChangeOf<K extends keyof Details> = { kind: K } & Details[K];
export type Change = { [K in keyof Details]: ChangeOf<K> }[keyof Details];

const appliers: { [K in keyof Details]: (table: Table, change: Details[K]) => void } = CHANGES;

export function apply<K extends keyof Details>(table: Table, change: ChangeOf<K>): void {
  appliers[change.kind](table, change);
}
