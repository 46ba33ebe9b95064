name: White Dabbling
type: feature
icon: white-book white
description: >-
  A season of carrying water in a hospice left you with more than blisters. You can cast white spells. If your class has
  no magic, you gain 2 mana and start with a @[wand]{wand} and one crystal. If you are already a mage, white spells cost
  you 1 extra mana.
system:
  extra: anyone
  schools: [white]
  borrowed: true
