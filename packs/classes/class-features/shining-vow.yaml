name: Shining Vow
type: feature
icon: healing-shield gold
description: >-
  You made a promise, and the crystals believed it. You can cast white spells, and gain 2 mana to cast them with.
system:
  schools: [white]
  borrowed: true
