import { withRoomsNumbered } from "../maps/rooms";
import { refuse } from "../refusal";
import { planInLetters, type Furnishings } from "./letters";
import { readOnePage, type MapReading } from "./one-page";

export const MAX_MAP_TEXT = 1_000_000;

export interface MapMaterials {
  look: string;
  furnishings: Furnishings;
  keyName: (title: string) => string;
}

/** Our letters, or a One Page Dungeon export. What it gives may still have a problem that stops it being played. */
export function readMapText(written: string, { look, furnishings, keyName }: MapMaterials): MapReading {
  if (written.length > MAX_MAP_TEXT) refuse("Map.TooLong", { max: MAX_MAP_TEXT / 1e6 });
  const bare = written.replace(/^\s*```\w*|```\s*$/g, "").trim();
  if (/^[[{"]|["“]rects["”]/.test(bare)) return readOnePage(withPlainQuotes(bare), look, keyName);
  return { plan: withRoomsNumbered(planInLetters(written, look, furnishings)), title: "", story: "", notes: [] };
}

/** A word processor curls every quote, and makes some spaces unbreakable. */
const withPlainQuotes = (json: string): string =>
  (json.includes('"') ? json : json.replace(/[“”„]/g, '"')).replaceAll("\u00a0", " ");
