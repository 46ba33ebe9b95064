name: Willow Stance
type: technique
icon: bamboo green
description: >-
  You strike, and then bend. Blows slide off you until the wind drops.
system:
  ruleSet: techniques
  class: wushi
  level: 1
  spirit: 2
  flourish: stance
  target: foe
  effects:
    - { type: strike, toHit: 2 }
    - { type: modifiers, who: user, rounds: 1, modifiers: [{ stat: ac, value: 4 }] }
