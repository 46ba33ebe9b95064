// What beginning a fight means for tokens, combatants and the combat.
import { actorAt, combatAt } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { tokenOf } from "../../foundry/tokens";
import type { Muster } from "../../rules/campaign/muster";
import { withLetters } from "../../rules/combat/letters";
import type { Difference, Presence } from "../../rules/engine/differences";
import { refuse } from "../../rules/refusal";
import { recordFlag, swapOn } from "../jobs/event-plan";
import { combatantFor, fightMap, tokensFor, WINGS_ID } from "../world/fighters";
import { creation, idIn } from "./staging";

/** New monsters are lettered apart from each other and from those who are there. */
async function newTokens({ combat, newcomers }: Muster, others: string[]): Promise<Presence[]> {
  if (!newcomers.length) return [];
  const scene = fightMap() ?? game.scenes.get(WINGS_ID) ?? refuse("Refuse.NoScene");
  const actors = newcomers.map((uuid) => actorAt(uuid) ?? refuse("Refuse.ActorGone"));
  const names = withLetters([
    ...others,
    ...actors.map(({ prototypeToken, name }) => prototypeToken.name || name),
  ]).slice(others.length);
  const tokens = await tokensFor(
    scene,
    combat,
    actors.map((actor, index) => ({ actor, name: names[index] ?? "" })),
  );
  return tokens.map((data) => creation(scene.uuid, "Token", data));
}

export async function musterOf(muster: Muster): Promise<Difference[]> {
  const combat = combatAt(muster.combat);
  const present = muster.present
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .map((actor) => ({ actor, token: tokenOf(actor) }));
  const lurking = present.flatMap(({ actor, token }) => (actor.type === "monster" && token?.hidden ? token : []));
  const tokens = await newTokens(muster, [
    ...(combat?.combatants.map(({ name }) => name ?? "") ?? []),
    ...present.map(({ token }) => token?.name ?? ""),
  ]);
  const combatants = [
    ...present.map(({ actor, token }) =>
      combatantFor(
        actor.id,
        token && { id: token.id, hidden: token.hidden && !lurking.includes(token) },
        token?.parent?.id,
      ),
    ),
    ...tokens.map(({ id, parent, data }) => combatantFor(String(data.actorId), { id, hidden: false }, idIn(parent))),
  ].map((data) => creation(muster.combat, "Combatant", data));
  const arrivals = [...tokens, ...lurking.map((token) => swapOn(token, "hidden", false))];
  const flags = Object.entries(muster.flags).filter(([, value]) => value);
  if (!combat) {
    const data = {
      active: true,
      scene: null,
      combatants: combatants.map(({ id, data: own }) => ({ ...own, _id: id })),
      flags: { [SYSTEM_ID]: Object.fromEntries(flags) },
    };
    return [...arrivals, creation("", "Combat", data, idIn(muster.combat))];
  }
  return [
    ...arrivals,
    // A combat tied to a scene takes no tokens from any other.
    ...(combat.scene ? [swapOn(combat, "scene", null)] : []),
    ...(combat.started ? [] : flags.map(([name, value]) => recordFlag(combat, name, value))),
    ...combatants,
  ];
}
