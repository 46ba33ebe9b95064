name: Improved Basic Skills
type: feature
icon: cloak-dagger teal
description: >-
  Soft feet and sharp ears have kept you alive this long. Your chance at Climb, Listen, Search and Stealth is 3 in 6
  at level 1, and rises by 1 with each later level.
system:
  training: { chance: 2, perLevel: 1, skills: [climb, listen, search, stealth] }
