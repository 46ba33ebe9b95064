name: Knife
type: weapon
icon: curvy-knife steel
description: >-
  It cuts bread, rope and arguments short. It deals 1d6 and is **throwable**: a throw adds DEX to hit, but no STR to
  damage.
system:
  edges: [piercing]
  properties: [throwable]
  variants: { signatureWeapons: { family: dagger } }
