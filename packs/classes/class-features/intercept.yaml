name: Intercept
type: feature
icon: shield-impact blue
description: >-
  Name an ally to guard, and trouble must get past you first. Once a round, when a melee or missile attack is aimed at
  them, make a melee attack roll of your own. Match or beat the enemy's total and the attack is resolved against your
  AC instead.
system:
  talents: [intercept]
  extra: anyone
