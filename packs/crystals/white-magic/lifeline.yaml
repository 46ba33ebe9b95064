name: Lifeline
type: crystal
icon: heart-beats pink
description: >-
  A bright cord whips out from your heart to another's, faster than thought. You or one ally regains a roll of their
  own hit die plus your WIS. It is an interrupt: cast it out of turn, once a round, without spending your action.
system:
  school: white
  mana: 2
  rarity: rare
  price: 200
  target: ally
  interrupt: true
  effects:
    - { type: heal, formula: "", hitDice: 1 }
