import { partyActor } from "../../actions/records/party";

import { openSheet } from "../../foundry/documents";
import { iconPath } from "../../foundry/system";
import type { Commands } from "../shared/kit/commands";
import { button } from "../shared/kit/widgets";
import { windows } from "../windows";

export const WELCOME_COMMANDS: Commands<undefined> = {
  title: () => windows.title(),
  adventure: windows.adventure,
  creator: () => windows.creator(),
  party: () => openSheet(partyActor()),
  async rulebook() {
    const compendiums = await import("../../foundry/compendiums");
    return openSheet((await compendiums.findBundled("rulebook")) as JournalEntry | null);
  },
};

export const welcomeView = () => ({
  img: iconPath("type:crystal"),
  buttons: [
    ...(game.user.isGM ? [button("title", "Title.Title"), button("adventure", "Welcome.Adventure")] : []),
    button("creator", "Creator.Title"),
    button("party", "Welcome.Party", { quiet: true }),
    button("rulebook", "Welcome.Rulebook", { quiet: true }),
  ],
});
