import { tableAround } from "../../../actions/world";
import { PARTY_UUID } from "../../../foundry/system";
import { partyOn } from "../../../rules/party/place";
import { ACTOR_COMMANDS } from "../../play/actor-commands";
import { PARTY_COMMANDS } from "../../play/party-commands";
import { activeExtensions } from "../../variants";
import { partyView } from "../../views/party";
import type { Contents } from "../actor-sheet";

export const partyContents: Contents = {
  commands: { ...ACTOR_COMMANDS, ...PARTY_COMMANDS },
  async view() {
    const extensions = await activeExtensions();
    const table = tableAround({ actor: PARTY_UUID });
    const view = await partyView(table, partyOn(table));
    const extra = extensions.flatMap(({ partyPage }) =>
      partyPage ? [[partyPage.tab, partyPage.sections(table)] as const] : [],
    );
    return { ...view, pages: { ...view.pages, ...Object.fromEntries(extra) } };
  },
};
