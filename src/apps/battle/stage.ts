import type { Art } from "../../actions/library/art";
import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { seenAs } from "../../actions/cards/wording";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { isWindingUp } from "../../rules/bosses/wind-up";
import { isBoss } from "../../rules/bosses/thresholds";
import { inMelee } from "../../rules/combat/positions";
import { fighters } from "../../rules/combat/sides";
import { has, isDown, isFlying, isOut } from "../../rules/creatures/conditions";
import type { Creature, LastingEffect } from "../../rules/creatures/types";
import { pageFor } from "../../rules/party/book";
import { partyOn } from "../../rules/party/place";
import { hasDisguise, POSES, spriteOf, type Pose, type SpriteView } from "../show/sprite";
import { fromExtensions, type Footing } from "../shared/kit/extensions";
import { gauge } from "../shared/kit/widgets";
import type { Candidate } from "../play/targeting";
import { defenseLines } from "../shared/rows/book";
import { layOut } from "./layout";
import type { BattleState } from "./state";

const WEAK_BELOW = 1 / 3;
/** A figure's idle motion starts this many steps apart from its neighbour's. */
const PHASES = 5;
/** With more figures than this, a name shows only when it is wanted. */
const MAX_NAMED = 28;

function poseOf(creature: Creature, hasWon: boolean): Pose {
  if (isDown(creature) || has(creature, "prone")) return "down";
  if (hasWon && creature.side === "party" && !isOut(creature)) return "victory";
  // How hurt someone is counts among their numbers.
  const isLow = knowsNumbers(creature.id) && creature.hp.value <= creature.hp.max * WEAK_BELOW && creature.hp.max > 0;
  return isLow || (["asleep", "paralysed", "surrendered"] as const).some((state) => has(creature, state))
    ? "weak"
    : "ready";
}

/** Everyone saw what a card left. Of anything that the GM or an item put there, only its conditions show. */
const effectsSeenOn = ({ id, effects }: Creature): Pick<LastingEffect, "name" | "img" | "sustains">[] =>
  effects.flatMap((effect) =>
    knowsNumbers(id) || (!effect.carried && (effect.until ?? effect.casting ?? effect.tag) !== undefined)
      ? effect
      : effect.conditions.map((condition) => ({
          name: t(`Condition.${condition}`),
          img: iconPath(`condition:${condition}`),
        })),
  );

/** A kind that has been studied shows its health to the quarter above. */
const roughGauge = ({ value, max }: Creature["hp"]) =>
  gauge("hp", { value: max && Math.ceil((value * 4) / max), max: 4 });

interface Present {
  creature: Creature;
  sprite: SpriteView;
  isDisguised: boolean;
  footing?: Footing;
}

function figureOf(
  { draft, ending }: BattleState,
  { creature, sprite, isDisguised, footing }: Present,
  acting: string[],
  candidates: Candidate[] | null,
) {
  const { id, side, hp, fight } = creature;
  const effects = effectsSeenOn(creature);
  const rank = candidates?.findIndex((option) => option.creature.id === id && !option.obstacle) ?? -1;
  const { name } = seenAs(id);
  const candidate = candidates?.find((option) => option.creature.id === id);
  const pose = poseOf(creature, ending === "won" || ending === "routed");
  const isGone = has(creature, "fled") || (side === "foe" && has(creature, "dead"));
  const states = {
    [side]: true,
    [pose]: true,
    out: isOut(creature),
    gone: isGone,
    acting: acting.includes(id),
    melee: inMelee(creature),
    flying: isFlying(creature) && !isOut(creature),
    faint: creature.hidden || fight.position === "concealed" || has(creature, "invisible"),
    boss: creature.type === "monster" && isBoss(creature) && !isDisguised,
    charging: isWindingUp(creature) && !isOut(creature),
    mirrored: sprite.kind === (side === "foe" ? "person" : "creature"),
  };
  const position =
    draft.rules.field.hasMelee || fight.position === "concealed" ? t(`Position.${fight.position}`) : footing?.note;
  const page = creature.type === "monster" ? pageFor(partyOn(draft).book, creature) : undefined;
  const marks = effects.filter(({ sustains }) => !sustains && !isGone).map(({ img }) => img);
  return {
    id,
    name,
    sprite,
    pose: sprite.kind === "person" ? POSES.indexOf(pose) : 0,
    classes: Object.entries(states)
      .flatMap(([state, holds]) => (holds ? [`is-${state}`] : []))
      .join(" "),
    bar:
      creature.type === "monster" &&
      !isGone &&
      (knowsNumbers(id) ? gauge("hp", hp) : Boolean(page?.health) && roughGauge(hp)),
    marks,
    label: [
      name,
      position,
      ...effects.map((effect) => effect.name),
      ...(page && !isGone ? defenseLines(page) : []),
      candidate?.obstacle,
    ]
      .filter(Boolean)
      .join(", "),
    rank: rank >= 0 && String(rank),
    starts: candidate?.likely,
    blocked: candidates !== null && (!candidate || candidate.obstacle !== ""),
  };
}

export function stageView(art: Art, state: BattleState, acting: string[], candidates: Candidate[] | null) {
  const { draft } = state;
  // By name, so that nobody jumps when the turn order changes. A summon comes last, so that nobody makes way for it.
  const present = fighters(draft)
    .filter(isKnown)
    .sort(
      (a, b) =>
        a.side.localeCompare(b.side) ||
        Number(a.type === "summon") - Number(b.type === "summon") ||
        a.name.localeCompare(b.name) ||
        a.id.localeCompare(b.id),
    )
    .flatMap((creature): Present[] => {
      const actor = actorAt(creature.id);
      const footing = fromExtensions((extension) => [extension.footing?.(draft, creature)]).find(Boolean);
      return actor ? [{ creature, sprite: spriteOf(art, actor), isDisguised: hasDisguise(actor), footing }] : [];
    });
  const { spots, zones, width, height } = layOut(
    present.map(({ creature, sprite, footing }) => ({
      id: creature.id,
      side: creature.side,
      ...sprite.body,
      inMelee: inMelee(creature),
      footing,
    })),
  );
  return {
    width,
    height,
    isCrowded: present.length > MAX_NAMED,
    zones: state.ending ? [] : zones,
    figures: present.map((one, index) => ({
      ...figureOf(state, one, acting, candidates),
      spot: spots.get(one.creature.id),
      phase: (index * 2) % PHASES,
    })),
  };
}
