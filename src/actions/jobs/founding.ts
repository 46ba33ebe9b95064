import { flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_ID, patch } from "../../foundry/system";
import type { Job } from "../commit/host";
import { partyActor, poolInForce } from "../records/party";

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
