import { flagOf, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_ID, patch } from "../../foundry/system";
import type { Party } from "../../rules/creatures/types";
import type { Job } from "../commit/host";
import { PATIENCE_MS } from "../commit/writer";
import { areRulesLoading, magicInForce } from "./rules-in-force";

export const partyActor = (): Actor.Implementation | undefined => game.actors.get(PARTY_ID);

export const partySnapshot = (): Party | undefined => partyActor()?.system.snapshot() as Party | undefined;

let magicAtFirst: string | undefined;

/** Whose pool everyone's `mana` is. Until the party records it, that is the rules under which this client joined. */
export function poolInForce(): string {
  const party = partyActor();
  magicAtFirst ??= magicInForce();
  return (party && (flagOf(party, "magicRules") as string | undefined)) ?? magicAtFirst;
}

/** The magic rules are being switched, so for a moment everyone's mana may be measured against the wrong maximum. */
export const isManaInFlux = (): boolean => areRulesLoading() || poolInForce() !== magicInForce();

/** Resolves once the writer has followed a switch of magic rules, so that a write goes to the pool that it meant. */
export function poolsSwitched(): Promise<void> {
  if (poolInForce() === magicInForce() || !game.users.activeGM) return Promise.resolve();
  return new Promise((done) => {
    Hooks.once("updateActor", () => void poolsSwitched().then(done));
    setTimeout(done, PATIENCE_MS);
  });
}

const WELCOME_ID = "jrpgBasicWelcome";

/** The party exists without set-up: the writer makes it, and welcomes everyone to the new world. */
export const foundParty: Job = () => {
  if (partyActor()) return undefined;
  const data = {
    name: t("Party.Name"),
    type: "party",
    img: iconPath("type:party"),
    ...patch({ [flagPath("magicRules")]: poolInForce() }),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
  };
  return {
    id: PARTY_ID,
    plan() {
      return Promise.resolve({
        id: PARTY_ID,
        differences: [
          { op: "create", parent: "", type: "Actor", id: PARTY_ID, data },
          {
            op: "create",
            parent: "",
            type: "ChatMessage",
            id: WELCOME_ID,
            data: { type: "welcome", content: `<p>${t("Welcome.Title")}</p>` },
          },
        ],
        marks: [],
      });
    },
  };
};

/** Resolves once the party exists, which in a new world is a moment after the GM joins. */
export function partyFounded(): Promise<void> {
  if (partyActor() || !game.users.activeGM) return Promise.resolve();
  return new Promise((done) => {
    Hooks.once("createActor", () => void partyFounded().then(done));
  });
}
