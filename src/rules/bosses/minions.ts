// A step of a boss's pattern that calls for others.
import { gatherFoes } from "../campaign/fights";
import { rollCount } from "../campaign/roster";
import { standing } from "../combat/sides";
import type { Monster } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { copyData } from "../schema/fields";
import { text } from "../text";
import type { PatternStep } from "./pattern";

/** Nobody more comes while this many of its side are standing. */
export const MAX_RANKS = 8;

interface MinionCall {
  minion: string;
  count: number;
  /** For a fight that has no map, such as the forecast's. */
  form?: Monster;
}

export function callMinions(draft: Draft, { minion, count, form }: MinionCall): void {
  if (form) for (let made = 0; made < count; made++) draft.introduce({ ...copyData(form), id: draft.newActorId() });
  // One from a compendium is imported at the commit, and can't be seen before that.
  else if (draft.combat && draft.find(minion)) {
    const newcomers = Array<string>(count).fill(minion);
    gatherFoes(draft, { encounters: [], newcomers, targets: [], missing: [], into: draft.combat.id });
  }
}

export async function callOnMinions(
  context: ActionContext,
  boss: Monster,
  { calls, callCount }: PatternStep,
): Promise<void> {
  const { draft } = context;
  if (!calls.uuid || !draft.combat) return;
  const form = await draft.world.content.form(calls.uuid);
  const room = MAX_RANKS - standing(draft).filter(({ side }) => side === boss.side).length;
  const count = Math.min(room, await rollCount(context, callCount, calls.name));
  if (!form) context.note(boss, text("Refuse.Missing", { name: calls.name }), { secret: true, isAside: true });
  else if (count > 0)
    context.now({ kind: "callMinions", minion: calls.uuid, count, form: draft.silent ? form : undefined });
}
