import { t, warn } from "../foundry/i18n";
import { SYSTEM_ID } from "../foundry/system";
import { DATA_FORMAT } from "../migrations/steps";

/** The data format of a world that no GM has joined yet. */
export const UNSTAMPED = -1;

/** Stamps a new world, and brings an old one up to date. False for a world that is too new to write to. */
export async function checkDataFormat(): Promise<boolean> {
  const stored = game.settings.get(SYSTEM_ID, "dataFormat");
  const stamp = (): Promise<unknown> => game.settings.set(SYSTEM_ID, "dataFormat", DATA_FORMAT);
  if (stored > DATA_FORMAT) warn(t("Migration.Newer", { stored, known: DATA_FORMAT }), { permanent: true });
  if (stored >= DATA_FORMAT || !game.user.isActiveGM) return stored <= DATA_FORMAT;
  if (stored === UNSTAMPED) await stamp();
  else await (await import("../migrations/world")).migrateWorld(stored, stamp);
  return true;
}
