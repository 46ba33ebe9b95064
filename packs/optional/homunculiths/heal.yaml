name: Heal
type: crystal
icon: heart-plus green
description: >-
  The stone beats like a second heart until the first one catches up. You or one ally regains two rolls of their own
  hit die plus your WIS, and is no longer poisoned, blinded or weakened.
system:
  ruleSet: homunculiths
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: ally
  effects:
    - { type: heal, formula: "", hitDice: 2 }
    - { type: cure, conditions: [poisoned, blinded, weakened] }
