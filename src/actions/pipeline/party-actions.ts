import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import type { Request } from "../../rules/engine/requests";
import { MINUTES } from "../../rules/party/clock";
import { partyFounded, partySnapshot } from "../world/party";
import { draftAround } from "../world/snapshots";
import type { CardMessage } from "./card";
import { perform, type PerformOptions } from "./perform";
import type { Performed } from "./posting";

type PartyRequest = Request extends infer Each ? (Each extends Request ? Omit<Each, "actor"> : never) : never;

export async function forParty(request: PartyRequest, options?: PerformOptions): Performed {
  await partyFounded();
  return perform({ ...request, actor: PARTY_UUID }, { audience: PUBLIC, ...options });
}

export const checkEncounters = (checks: number): Performed =>
  forParty({ action: "encounter", checks }, { audience: gmsOnly() });

const CHECKS = { dungeonTurn: 1, travelTurn: 1, camp: 3 };

/** Time in the field brings encounter checks, on a card of their own that only the GM sees. */
export async function passTurn(action: keyof typeof CHECKS, options?: PerformOptions): Performed {
  const card = await forParty({ action }, options);
  const draft = draftAround({ actor: PARTY_UUID });
  const checks = Math.floor(CHECKS[action] * (action === "camp" ? draft.rules.restShare(draft) : 1));
  if (card && draft.place === "exploring") await checkEncounters(checks);
  return card;
}

export const timeKey = (message: CardMessage): string => `time:${message.id}`;

/** Passes the time that a card's action took. */
export async function passTimeOf(message: CardMessage, options?: PerformOptions): Performed {
  const { takes } = message.system.outcome;
  const card =
    takes &&
    (await forParty({ action: "spendTime", ...takes }, { ...options, key: timeKey(message), follows: message }));
  if (card && takes.minutes === MINUTES.dungeonTurn && partySnapshot()?.place === "exploring") await checkEncounters(1);
  return card ?? null;
}
