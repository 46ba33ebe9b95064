name: Steel Dagger
type: weapon
icon: plain-dagger steel
description: >-
  Thin enough for a sleeve, or for the gap between two scales. It has +1 to hit, deals 1d6 and is **throwable**.
  **Quickdraw** lets you ready it and strike in one turn.
system:
  edges: [piercing]
  rarity: uncommon
  price: 50
  attackBonus: 1
  properties: [throwable, quickdraw]
  variants: { signatureWeapons: { family: dagger } }
