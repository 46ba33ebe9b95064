import type { Prepared } from "../../rules/creatures/types";
import { byPreparedType } from "../../rules/schema/prepared-types";
import type { Controls, Overview } from "../prepared/controls";

/** One way to begin a new thing of a type. What it leaves out is the type's own. */
export interface Starter {
  label?: string;
  img?: string;
  hint?: string;
  system?: object;
}

/** What a `page.ts` in src/prepared exports. */
export interface PreparedPage<State = Prepared> {
  overview(controls: Controls, state: State): Overview | Promise<Overview>;
  /** Someone who may only look is shown its overview too. */
  isForPlayers?: true;
  starters?(): Starter[];
  /** Takes an actor that is dropped on its sheet. False if it has no use for that one. */
  takeActor?(own: Actor.Implementation, dropped: Actor.Implementation): Promise<unknown> | false;
}

const PAGES = byPreparedType(import.meta.glob<PreparedPage>("../../prepared/*/page.ts", { import: "default" }));

/** Undefined for a type that isn't prepared. */
export const preparedPage = async (type: string): Promise<PreparedPage | undefined> => PAGES[type]?.();
