import { isCommitting } from "../foundry/documents";

const { BooleanField, DocumentUUIDField } = foundry.data.fields;

const playPageSchema = () => ({
  page: new DocumentUUIDField({ type: "JournalEntryPage" }),
  opensOnly: new BooleanField(),
});

/** Tokens whose last move was the rules' own, in a straight line through whatever lay between. */
const carried = new WeakSet<TokenDocument.Implementation>();

export function noteCarrying(token: TokenDocument.Implementation, changed: object, options: object): void {
  if (!("x" in changed || "y" in changed)) return;
  if (isCommitting(options)) carried.add(token);
  else carried.delete(token);
}

/** Every client hears of a token's move, and the GM's answers it. */
async function onMoveIn(this: PlayPageData, { data, user }: RegionDocument.RegionEvent): Promise<void> {
  if (!game.user.isActiveGM) return;
  const { token } = data as { token: TokenDocument.Implementation };
  const { walkInto } = await import("../actions/maps/walking");
  if (this.region && !carried.has(token)) walkInto(this.region, this, token, user);
}

/** The region behaviour Play a page. */
export class PlayPageData extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof playPageSchema>> {
  static override LOCALIZATION_PREFIXES = ["JRPG.PlayPage"];
  static override defineSchema = playPageSchema;
  static override events = { tokenMoveIn: onMoveIn };
}
