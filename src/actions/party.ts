import { t } from "../foundry/i18n";
import { iconPath, PARTY_ID } from "../foundry/system";
import type { Party } from "../rules/creatures/types";
import type { Chore } from "./commit/desk";

export const partyActor = (): Actor.Implementation | undefined => game.actors.get(PARTY_ID);

export const partySnapshot = (): Party | undefined => partyActor()?.system.snapshot() as Party | undefined;

const WELCOME_ID = "jrpgBasicWelcome";

/** The party exists without set-up: the writer makes it, and welcomes everyone to the new world. */
export const foundParty: Chore = () => {
  if (partyActor()) return undefined;
  const data = {
    name: t("Party.Name"),
    type: "party",
    img: iconPath("type:party"),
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
