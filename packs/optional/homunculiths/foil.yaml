name: Foil
type: crystal
icon: shield-bounces steel
description: >-
  A strap slips, a heel turns, a gnat finds an eye. A foe your spell check hits has −2 to attacks until the end of the
  next round. It is an interrupt, cast out of turn once a round, but it can't change a roll already made.
system:
  ruleSet: homunculiths
  school: black
  rarity: uncommon
  price: 100
  interrupt: true
  effects:
    - { type: modifiers, modifiers: [{ stat: attack, value: -2 }], rounds: 1 }
