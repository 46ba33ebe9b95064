// Before format 4 a card's rows were words alone, and what had happened was known only by their language keys.
import type { Migration, Source } from "./steps";

const NAMED: Record<string, Source> = {
  "Row.Miss": { event: "missed" },
  "Row.Defeated": { event: "fell", fate: "defeated" },
  "Row.GoldGained": { event: "goldGained" },
  "Row.GoldSpent": { event: "goldSpent" },
  "Row.Buys": { event: "traded" },
  "Row.Sells": { event: "traded" },
  "Row.Hired": { event: "traded" },
  "Row.HiredForGM": { event: "traded" },
  "Row.Receives": { event: "received" },
  "Row.Level": { event: "levelled" },
  "Row.Arrives": { event: "summoned" },
  "Row.Says": { event: "said" },
  "Field.xp": { event: "xpGained" },
};

function eventOf(row: Source): Source {
  const { key = "", data = {} } = row.label as { key?: string; data?: Source };
  const named = NAMED[key];
  if (named && (named.event !== "traded" || "amount" in row)) return { ...data, ...named };
  if (key === "Travel.Arrives") return { event: "arrived", place: data.name };
  if (row.tone === "fall") return { event: "fell", fate: key.replace("Condition.", "") };
  if (row.terms) return { event: "hit", how: "hit", cause: row.label };
  return row.dice ? { event: "diceChanged", isHealed: row.tone === "heal" } : { event: "noted" };
}

export const cardEvents: Migration = {
  change(change) {
    if (change.kind === "hurt" && change.verdict) Object.assign(change, { how: "hit", cause: change.verdict });
    const { kind, ...row } = change;
    if (kind === "note") Object.assign(change, { kind: "record", row: { ...row, ...eventOf(row) } });
  },
  row(row) {
    if (!row.event) Object.assign(row, eventOf(row));
  },
};
