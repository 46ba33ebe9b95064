import { FURNITURE } from "../../../art/maps/index.js";
import { t } from "../../foundry/i18n";
import { systemPath } from "../../foundry/system";
import type { Furnishings } from "../../rules/map-making/letters";
import type { Brush } from "../../rules/map-making/painting";
import { AREA_KINDS, MARKS, type MarkName } from "../../rules/maps/plan";
import { readCondition } from "../../rules/story/conditions";
import { plainWords, valueNameIn } from "../../rules/story/values";
import { isOneOf } from "../../rules/vocabulary";

const GROUPS = {
  ground: ["floor", "rock", "water", "wayIn", "goal"],
  doors: ["door", "locked", "secret", "gate", "sealed"],
  things: ["chest", "lever", "lamp", "glow", "pillar"],
  story: [...AREA_KINDS],
};
/** These fill whatever is dragged over. The rest go on one square. */
const SPREADING: string[] = ["floor", "rock", "water", ...AREA_KINDS];
const PROP = "prop:";

export const isSpreading = (id: string): boolean => SPREADING.includes(id);

/** What a brush asks to be told, if anything. */
export const questionOf = (id: string): "value" | "when" | undefined =>
  id === "lever" ? "value" : isOneOf(AREA_KINDS, id) ? "when" : undefined;

/** Refuses words that aren't a value's name or a condition. */
export function brushNamed(id: string, answers: Record<"value" | "when", string>): Brush {
  if (id.startsWith(PROP)) return { prop: id.slice(PROP.length) };
  if (id === "lever") return { mark: id, value: valueNameIn(answers.value) };
  if (!isOneOf(AREA_KINDS, id)) return { mark: id as MarkName };
  const when = plainWords(answers.when);
  readCondition(when, () => false);
  return { kind: id, when };
}

export function sizeOfBrush(id: string): { width: number; height: number } {
  const { width = 1, height = 1 } = (FURNITURE as Furnishings)[id.slice(PROP.length)] ?? {};
  return id.startsWith(PROP) ? { width, height } : { width: 1, height: 1 };
}

export function paletteView(chosen: string) {
  const groups = Object.entries(GROUPS).map(([group, ids]) => ({
    title: t(`Map.Group.${group}`),
    brushes: ids.map((id) => ({
      id,
      label: t(`Map.Brush.${id}`),
      letter: id in MARKS ? MARKS[id as MarkName] : "",
      isChosen: id === chosen,
    })),
  }));
  const props = Object.keys(FURNITURE).map((kind) => ({
    id: PROP + kind,
    label: t(`Furniture.${kind}`),
    img: systemPath(`assets/props/${kind}.png`),
    isChosen: PROP + kind === chosen,
  }));
  return { groups, props };
}
