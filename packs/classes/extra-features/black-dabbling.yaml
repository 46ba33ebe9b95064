name: Black Dabbling
type: feature
icon: black-book violet
description: >-
  You studied the legible half of a scorched primer. You can cast black spells. If your class has no magic, you gain 2
  mana and start with a @[wand]{wand} and one crystal. If you are already a mage, black spells cost you 1 extra mana.
system:
  extra: anyone
  schools: [black]
  borrowed: true
