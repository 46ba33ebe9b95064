import { tableAround } from "../../actions/world";
import { PARTY_UUID } from "../../foundry/system";
import { partyOn } from "../../rules/party/place";
import type { Commands } from "../kit/dispatch";
import { ACTOR_COMMANDS } from "../play/actor-commands";
import { PARTY_COMMANDS } from "../play/party-commands";
import { GameActorSheet } from "./actor-sheet";

export class PartySheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = {
    ...GameActorSheet.DEFAULT_OPTIONS,
    classes: [],
    position: { width: 860, height: 740 },
  };

  protected override readonly commands: Commands<Actor.Implementation> = { ...ACTOR_COMMANDS, ...PARTY_COMMANDS };
  protected override readonly isCounter = true;

  protected get tabs(): string[] {
    const extra = this.extensions.flatMap(({ partyPage }) => partyPage?.tab ?? []);
    return ["members", "stash", ...extra, "notes", ...(game.user.isGM ? ["campaign", "details"] : [])];
  }

  override watches(): boolean {
    return true;
  }

  protected async content(): Promise<object> {
    const table = tableAround({ actor: PARTY_UUID });
    const view = await (await import("../views/party")).partyView(table, partyOn(table));
    const extra = this.extensions.flatMap(({ partyPage }) =>
      partyPage ? [[partyPage.tab, partyPage.sections(table)] as const] : [],
    );
    return { ...view, pages: { ...view.pages, ...Object.fromEntries(extra) } };
  }
}
