name: Link
type: crystal
icon: wavy-chains teal
description: >-
  A silver thread runs from mind to mind, and the party moves like the fingers of one hand. You and every ally have +1
  to attack rolls and +1 AC while you sustain the spell.
system:
  ruleSet: homunculiths
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: allies
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: attack, value: 1 }, { stat: ac, value: 1 }] }
