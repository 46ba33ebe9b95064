name: Fear
type: crystal
icon: terror violet
description: >-
  Your shadow stands up and shows one foe its teeth. If your spell check hits, the target is afraid and must flee
  until the end of the next round.
system:
  ruleSet: homunculiths
  school: black
  rarity: uncommon
  price: 100
  effects:
    - { type: condition, condition: afraid, rounds: 1 }
