name: Cleave
type: feature
icon: axe-swing red
description: >-
  Your swing doesn't stop where the first foe did. Whenever your melee attack fells an enemy, make a free melee attack
  on another, and keep going for as long as they fall. A counterattack or riposte never starts a cleave.
system:
  talents: [cleave]
  extra: anyone
