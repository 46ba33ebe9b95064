name: Good Omen
type: crystal
icon: peace-dove white
description: >-
  A white bird that casts no shadow circles the party. While you sustain the spell, you and every ally add 1 to attack
  rolls, ability checks, saves and spell checks.
system:
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: allies
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: d20, value: 1 }] }
