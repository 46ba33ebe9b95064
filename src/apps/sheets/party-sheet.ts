import { currentRules } from "../../actions/rules-in-force";
import { t } from "../../foundry/i18n";
import type { Party } from "../../rules/creatures/types";
import { PLACES } from "../../rules/vocabulary";
import { act, type Commands } from "../kit/commands";
import { button } from "../kit/widgets";
import { ACTOR_COMMANDS } from "../play/actor-commands";
import { goldTile } from "../views/headers";
import { inventorySections } from "../views/inventory";
import { GameActorSheet } from "./actor-sheet";

export class PartySheet extends GameActorSheet {
  protected override readonly commands: Commands<Actor.Implementation> = {
    ...ACTOR_COMMANDS,
    setPlace: ({ uuid }, { value }) => act({ action: "setPlace", actor: uuid, place: value }),
  };

  protected get tabs(): string[] {
    return ["items", "notes"];
  }

  protected content(): object {
    const party = this.document.system.snapshot() as Party;
    const places = PLACES.map((place) =>
      button("setPlace", `Place.${place}`, { value: place, pressed: place === party.place ? "true" : "false" }),
    );
    return {
      header: { subtitle: t(`Place.${party.place}`), tiles: [goldTile(party)] },
      side: { groups: [{ title: t("Field.place"), buttons: places }] },
      pages: { items: inventorySections(currentRules(), party) },
    };
  }
}
