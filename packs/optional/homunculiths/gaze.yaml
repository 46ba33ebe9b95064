name: Gaze
type: crystal
icon: warlock-eye pink
description: >-
  An eye opens in the stone, and one foe makes the mistake of meeting it. If your spell check hits, the target is
  confused while you sustain the spell, and picks its targets at random from both sides.
system:
  ruleSet: homunculiths
  school: black
  mana: 2
  rarity: rare
  price: 200
  sustain: true
  effects:
    - { type: condition, condition: confused }
