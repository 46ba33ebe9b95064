// For the kinds of effect that leave an element to their user.
import { refuse } from "../refusal";
import { text } from "../text";
import { ELEMENTS, isOneOf, type DamageType } from "../vocabulary";
import type { UserChoice } from "./kind";

export const ELEMENT_CHOICES: UserChoice = ELEMENTS.map((element) => ({
  label: text(`Damage.${element}`),
  sets: { element },
}));

export const chosenElement = (element: DamageType = "fire"): DamageType =>
  isOneOf(ELEMENTS, element) ? element : refuse("Refuse.Unknown", { value: element, choices: ELEMENTS.join(", ") });
