// What beaten monsters owe the party is kept on the party until it is paid.
import { flagOf } from "../../foundry/documents";
import type { Claim } from "../../rules/party/claims";
import { partyActor } from "./party";

export const OUT = ["dead", "unconscious", "fled", "surrendered"];

export function claims(): Claim[] {
  const party = partyActor();
  return (party && (flagOf(party, "spoils") as Claim[] | undefined)) ?? [];
}
