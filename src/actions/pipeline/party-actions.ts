import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import type { Unassigned } from "../../rules/buttons/kind";
import { partyFounded } from "../records/party";
import type { CardMessage } from "../cards/card";
import { perform, type PerformOptions } from "./perform";
import type { Performed } from "./posting";

export async function forParty(request: Unassigned, options?: PerformOptions): Performed {
  await partyFounded();
  return perform({ ...request, actor: PARTY_UUID }, { audience: PUBLIC, ...options });
}

export const checkEncounters = (checks: number): Performed =>
  forParty({ action: "encounter", checks }, { audience: gmsOnly() });

export const timeKey = (message: CardMessage): string => `time:${message.id}`;

/** Passes the time that a card's action took. */
export async function passTimeOf(message: CardMessage, options?: PerformOptions): Performed {
  const { takes } = message.system.outcome;
  return takes
    ? forParty({ action: "spendTime", ...takes }, { ...options, key: timeKey(message), follows: message })
    : null;
}
