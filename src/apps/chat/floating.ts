// The numbers that rise from tokens.
import type { CardMessage } from "../../actions/cards/card";
import { linesSeen } from "../../actions/cards/lines";
import { actorAt } from "../../foundry/documents";
import { floatText } from "../../foundry/tokens";

const FLOATING: Record<string, { sign: string; fill: string }> = {
  hurt: { sign: "", fill: "#ffffff" },
  heal: { sign: "+", fill: "#6fe39a" },
};

export function floatResults({ system }: CardMessage): void {
  for (const { who, amount, tone = "" } of linesSeen(system)) {
    const actor = actorAt(who);
    const style = FLOATING[tone];
    if (actor && style && amount) floatText(actor, `${style.sign}${amount}`, style.fill);
  }
}
