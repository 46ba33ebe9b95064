import { refuse } from "../refusal";
import { isOneOf } from "../vocabulary";
import type { Effect, EffectKind } from "./kind";

const files = import.meta.glob<EffectKind>("./kinds/*.ts", { eager: true, import: "default" });

export const KINDS: ReadonlyMap<string, EffectKind> = new Map(Object.values(files).map((kind) => [kind.type, kind]));

export const kindOf = ({ type }: Effect): EffectKind =>
  KINDS.get(type) ?? refuse("Refuse.Unknown", { value: type, choices: [...KINDS.keys()].join(", ") });

export const suits = ({ on }: EffectKind, type: string): boolean => !on || isOneOf(on, type);

export const isHarmful = (effect: Effect): boolean => kindOf(effect).harmful ?? "damage" in kindOf(effect);
