import { snapshotAt } from "../../actions/world/snapshots";
import { is, isMissile } from "../../rules/combat/weapon-traits";
import type { Change } from "../../rules/engine/changes";
import { itemsOf } from "../../rules/items/summary";
import type { Weapon } from "../../rules/items/types";

const EDGE_EFFECTS = { bludgeoning: "blunt", piercing: "pierce", slashing: "slash" };

function effectOf(weapon: Weapon): string {
  const [edge] = weapon.edges;
  if (edge) return EDGE_EFFECTS[edge];
  if (is(weapon, "boulder") || is(weapon, "unarmed")) return "blunt";
  if (isMissile(weapon) || is(weapon, "reach")) return "pierce";
  return is(weapon, "natural") ? "claw" : "slash";
}

/** How someone's weapon lands, and what flies if it is a missile. */
export function armsOf(who: string, id: string | undefined, changes: Change[]): { effect: string; missile?: string } {
  const wielder = snapshotAt(who);
  const weapon = wielder && itemsOf(wielder, "weapon").find((carried) => carried.id === id);
  if (!weapon) return { effect: "slash" };
  const effect = effectOf(weapon);
  if (changes.some((change) => change.kind === "disable" && change.thrown && change.item === id))
    return { effect, missile: "thrown" };
  if (!isMissile(weapon)) return { effect };
  return { effect, missile: weapon.damageType !== "physical" ? "orb" : effect === "blunt" ? "stone" : "arrow" };
}
