name: Stealth Training
type: feature
icon: footprint teal
description: >-
  You once crossed a hatching ground at night, and nothing woke. Your Stealth chance is 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [stealth] }
