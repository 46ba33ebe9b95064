name: Listen Training
type: feature
icon: human-ear pink
description: >-
  Long night watches taught you to hear one breath falter in a room full of sleepers. Your Listen chance is 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [listen] }
