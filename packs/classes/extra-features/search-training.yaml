name: Search Training
type: feature
icon: magnifying-glass ice
description: >-
  A scuffed flagstone or a too-clean shelf nags at you like a wrong sum. Your Search chance is 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [search] }
