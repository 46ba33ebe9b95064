name: Force Training
type: feature
icon: strong orange
description: >-
  You dug neighbours out of fallen houses, and learned where a beam wants to give. Your Force chance is 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [force] }
