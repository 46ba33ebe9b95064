// Going back from a fight that the page has no line for.
import { siteAt, siteHere } from "../campaign/roads";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { text } from "../text";
import { cursorFor, pagePlaceOf } from "./bookmarks";
import type { Cursor } from "./cursor";
import type { Teller } from "./doing";
import { choicesAt } from "./menus";
import type { Bookmark, RetreatPlace } from "./state";

/** Where the party is as it answers a menu, so that it can be put back there. */
export const standingNow = (draft: Draft, cursor: Cursor): RetreatPlace => ({
  ...pagePlaceOf(cursor),
  site: siteHere(draft)?.id ?? "",
  scene: draft.world.board.activeScene() ?? "",
});

function moveBack({ context, draft }: Teller, { site, scene }: RetreatPlace): void {
  const { location, journey } = partyOn(draft);
  if (siteAt(draft, site) && siteHere(draft)?.id !== site)
    context.now({ kind: "relocate", from: { location, journey }, location: site, journey: { to: "", days: 0 } });
  if (draft.scenes.find(scene)?.active === false) context.now({ kind: "comeOnScene", scene, activates: true });
}

/** The bookmark of the menu that the party goes back to. Undefined if it has gone or is empty, since play would run on past it. */
export function retreatTo(teller: Teller, back: RetreatPlace | undefined): Bookmark | undefined {
  const bookmark = back && ({ ...back, waits: "choice" } as const);
  const cursor = cursorFor(teller.book, bookmark);
  if (!back) return undefined;
  moveBack(teller, back);
  teller.context.record(partyOn(teller.draft), { event: "happened", label: text("Story.GoesBack") });
  return cursor && choicesAt(teller, cursor).length ? bookmark : undefined;
}
