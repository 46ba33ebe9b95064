import { draftAround } from "../../../actions/world/snapshots";
import { PARTY_UUID } from "../../../foundry/system";
import { partyOn } from "../../../rules/party/place";
import { ACTOR_COMMANDS } from "../../play/actor-commands";
import { PARTY_COMMANDS } from "../../play/party-commands";
import { activeExtensions } from "../../shared/extensions";
import { partyView } from "../../views/party";
import type { Contents } from "../actor-sheet";

export const partyContents: Contents = {
  commands: { ...ACTOR_COMMANDS, ...PARTY_COMMANDS },
  async view() {
    const extensions = await activeExtensions();
    const draft = draftAround({ actor: PARTY_UUID });
    const view = await partyView(draft, partyOn(draft));
    const extra = extensions.flatMap(({ partyPage }) =>
      partyPage ? [[partyPage.tab, partyPage.sections(draft)] as const] : [],
    );
    return { ...view, pages: { ...view.pages, ...Object.fromEntries(extra) } };
  },
};
