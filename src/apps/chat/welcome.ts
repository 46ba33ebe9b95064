import { partyActor } from "../../actions/world/party";
import { findBundled } from "../../foundry/compendiums";
import { openSheet } from "../../foundry/documents";
import { iconPath } from "../../foundry/system";
import type { Commands } from "../shared/kit/dispatch";
import { button } from "../shared/kit/widgets";

export const openCreator = async (): Promise<unknown> => (await import("../creator/window")).openCreator();

export const startAdventure = async (): Promise<unknown> =>
  openSheet(await (await import("../../actions/world/adventure")).importAdventure());

export const WELCOME_COMMANDS: Commands<undefined> = {
  adventure: startAdventure,
  creator: openCreator,
  party: () => openSheet(partyActor()),
  rulebook: async () => openSheet((await findBundled("rulebook")) as JournalEntry | null),
};

export const welcomeView = () => ({
  img: iconPath("type:crystal"),
  buttons: [
    ...(game.user.isGM ? [button("adventure", "Welcome.Adventure")] : []),
    button("creator", "Creator.Title"),
    button("party", "Welcome.Party", { quiet: true }),
    button("rulebook", "Welcome.Rulebook", { quiet: true }),
  ],
});
