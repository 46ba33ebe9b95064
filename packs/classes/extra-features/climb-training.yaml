name: Climb Training
type: feature
icon: mountain-climbing sand
description: >-
  Half the roads now end in a cliff, so you stopped relying on roads. Your Climb chance is 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [climb] }
