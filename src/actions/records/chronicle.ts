// The chronicle is kept in the party's flags: this evening's deeds apart from the past, so that a commit writes little.
import { flagOf } from "../../foundry/documents";
import type { Deed, Evening } from "../../rules/party/chronicle";
import { partyActor } from "./party";

const storedAs = (flag: string): unknown => {
  const party = partyActor();
  return party && flagOf(party, flag);
};

export const deedsTonight = (): Deed[] => (storedAs("tonight") as Deed[] | undefined) ?? [];

export const pastEvenings = (): Evening[] => (storedAs("evenings") as Evening[] | undefined) ?? [];

/** What a fight has paid. */
export const spoilsOf = ({ uuid }: { uuid: string }): Deed[] =>
  [...(pastEvenings().at(-1)?.deeds ?? []), ...deedsTonight()].filter((deed) => deed.spoilsOf === uuid);
