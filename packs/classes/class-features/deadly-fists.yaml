name: Deadly Fists
type: feature
icon: punch-blast orange
description: >-
  You have split roof tiles, fence posts and worse. Your @[unarmed]{unarmed} strikes can kill, and gain a bonus to hit
  equal to your level, which doesn't combine with @[attack-bonus].
system:
  talents: [deadlyFists]
  extra: anyone
