import { expect, test } from "vitest";
import damage from "../../../../src/rules/buttons/kinds/damage.ts";

test.each([
  ["2 to Slime", "Slime", "physical"],
  ["1d6 to Slime A", "Slime A", "physical"],
  ["1d6 fire to the shadow", "the shadow", "fire"],
  ["1 to 6 to Slime", "Slime", "physical"],
  ["2 on Slime", "Slime", "physical"],
  ["Slime: 2", "Slime", "physical"],
  ["Shadow B: 1d6 fire", "Shadow B", "fire"],
])("%s falls on a foe, though its name is a type of damage", (written, name, type) => {
  expect(damage.read(written).press.request).toMatchObject({ action: "doToNamed", name, part: { type } });
});

test.each(["2 slime", "1 to 6 slime", "2 slime damage to take", "Damage: 2 slime"])(
  "%s is slime damage to the party",
  (written) => {
    expect(damage.read(written).press).toMatchObject({ by: "each", request: { type: "slime" } });
  },
);
