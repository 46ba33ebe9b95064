name: Leap
type: feature
icon: jump-across blue
description: >-
  You go up like a lark and come down like a roof beam. In a fight, a melee attack that you make from range rolls one
  extra weapon die for each of your levels, and can reach a flying foe.
system:
  modifiers: [{ stat: leapDice, value: 0, perLevel: 1 }]
