import { isLurking } from "../../foundry/tokens";
import { withLetters } from "../../rules/combat/letters";
import type { Job } from "../commit/host";
import { swapOn, workOn } from "../commit/event-plan";

/** A hidden monster gets its letter when it is revealed, so that its twin's doesn't give it away. */
export const letterMonsters: Job = () =>
  workOn(
    game.combats.contents.flatMap(({ combatants }) => {
      const seen = combatants.contents.flatMap((combatant) => {
        const { token, hidden, actor } = combatant;
        const isInSight = isLurking(combatant) || (!token?.hidden && !hidden);
        return token && !token.actorLink && isInSight && actor?.type === "monster" ? [{ combatant, token }] : [];
      });
      const names = withLetters(seen.map(({ token }) => token.name));
      return seen.flatMap(({ combatant, token }, index) =>
        names[index] === token.name ? [] : [token, combatant].map((named) => swapOn(named, "name", names[index])),
      );
    }),
  );
