name: Counterattack
type: feature
icon: sword-clash orange
description: >-
  A clumsy swing is an open door. If a melee attack misses you and its d20 shows 5 or less, you deal one strike's
  damage to the attacker without rolling to hit. This can happen any number of times in a round.
system:
  talents: [counterattack]
  extra: anyone
