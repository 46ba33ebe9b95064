import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { seenAs } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { inMelee } from "../../rules/combat/positions";
import { fighters } from "../../rules/combat/sides";
import { isFlying, isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { fromExtensions, type Footing } from "../shared/extensions";
import { gauge } from "../shared/kit/widgets";
import type { Candidate } from "../shared/play/targeting";

const LANES = 3;

function figureOf(
  draft: Draft,
  creature: Creature,
  footing: Footing,
  acting: string[],
  candidates: Candidate[] | null,
) {
  const { id, hp, effects, fight } = creature;
  const rank = candidates?.findIndex((option) => option.creature.id === id && !option.obstacle) ?? -1;
  const { name, img } = seenAs(id);
  const candidate = candidates?.find((option) => option.creature.id === id);
  const states = {
    out: isOut(creature),
    acting: acting.includes(id),
    melee: inMelee(creature),
    flying: isFlying(creature),
    faint: creature.hidden || fight.position === "concealed",
  };
  const position =
    draft.rules.field.hasMelee || fight.position === "concealed" ? t(`Position.${fight.position}`) : footing.note;
  return {
    ...footing,
    id,
    name,
    img,
    classes: Object.entries(states)
      .flatMap(([state, holds]) => (holds ? [`is-${state}`] : []))
      .join(" "),
    bar: knowsNumbers(id) && creature.type !== "summon" && gauge("hp", hp),
    effects: effects.filter(({ sustains }) => !sustains).map((effect) => ({ img: effect.img, name: effect.name })),
    label: [name, position, ...effects.map((effect) => effect.name), candidate?.obstacle].filter(Boolean).join(", "),
    rank: rank >= 0 && String(rank),
    starts: candidate?.likely,
    blocked: candidates !== null && (!candidate || candidate.obstacle !== ""),
    obstacle: candidate?.obstacle,
  };
}

/** Foes on the left and the party on the right, each in blocks of three lanes. */
export function stageView(draft: Draft, acting: string[], candidates: Candidate[] | null) {
  return (["foe", "party"] as const).map((side) => {
    const present = fighters(draft).filter((creature) => creature.side === side && isKnown(creature));
    // By name, so that nobody jumps when the turn order changes.
    const ranked = present.sort(
      (a, b) =>
        Number(b.type === "summon") - Number(a.type === "summon") ||
        a.name.localeCompare(b.name) ||
        a.id.localeCompare(b.id),
    );
    const figures = ranked.map((creature, index) => {
      const footing = fromExtensions((extension) => [extension.footing?.(draft, creature)]).find(Boolean) ?? {
        block: side,
        depth: Math.floor(index / LANES),
        lane: ranked.length === 1 ? 1 : index % LANES,
      };
      return figureOf(
        draft,
        creature,
        { ...footing, depth: footing.depth + 1, lane: footing.lane + 1 },
        acting,
        candidates,
      );
    });
    const blocks = [
      ...Map.groupBy(
        figures.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
        ({ block }) => block,
      ),
    ];
    return {
      side,
      blocks: blocks.map(([key, members]) => ({
        key,
        figures: members,
        caption: members[0]?.caption,
        depths: Math.max(...members.map(({ depth }) => depth)),
      })),
    };
  });
}

export const rosterView = (draft: Draft) =>
  fighters(draft)
    .filter((creature) => creature.side === "party" && isKnown(creature))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((creature) => ({
      id: creature.id,
      name: creature.name,
      out: isOut(creature),
      dice: creature.type === "summon" && knowsNumbers(creature.id) ? creature.dice : null,
      gauges:
        creature.type === "summon" || !knowsNumbers(creature.id)
          ? []
          : [
              gauge("hp", creature.hp),
              ...(creature.mana.max
                ? [gauge("mana", { ...creature.mana, value: creature.mana.value + creature.mana.temp })]
                : []),
            ],
    }));
