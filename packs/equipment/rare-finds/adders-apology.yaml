name: Adder's Apology
type: weapon
icon: dripping-knife green
description: >-
  A bead of venom hangs at its tip like a tear. This **magical** +2 dagger adds 2 to hit and to its 1d6 damage, is
  **throwable** and has **quickdraw**. A foe it hits must pass a CON save or be poisoned (−2 to d20 rolls) until the
  fight ends.
system:
  edges: [piercing]
  rarity: rare
  price: 900
  plus: 2
  properties: [throwable, quickdraw, magical]
  variants: { signatureWeapons: { family: dagger } }
  effects:
    - { type: condition, condition: poisoned, save: con }
