name: Locks Training
type: feature
icon: padlock-open gold
description: >-
  A locksmith owed you money and paid in lessons. With @[lockpicks]{lockpicks} you may try Locks, at 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [locks] }
