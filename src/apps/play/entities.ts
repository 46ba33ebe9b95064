import { draftAround } from "../../actions/world/drafts";
import { routineOf } from "../../rules/combat/routines";
import { powerFor } from "../../rules/summons/direct";
import { entityOut } from "../../rules/summons/coming-and-going";
import type { EntityAction } from "../../rules/vocabulary";
import { chooseTargets } from "./targeting";

/** The summon itself, or the one that a summoner has out. */
export function entityFor({ uuid }: Actor.Implementation) {
  const draft = draftAround({ actor: uuid });
  const creature = draft.creature(uuid);
  return creature.type === "summon" ? creature : entityOut(draft, creature);
}

export async function targetsForEntity(actor: Actor.Implementation, action: string): Promise<string[] | null> {
  const entity = entityFor(actor);
  const means = entity && (powerFor(entity, action as EntityAction) ?? routineOf(entity, 1)[0]);
  return entity && means ? chooseTargets(entity, means) : [];
}
