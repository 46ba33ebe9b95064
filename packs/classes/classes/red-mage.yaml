name: Red Mage
type: class
icon: robin-hood-hat red
description: >-
  Told to choose between the two schools and the sword, the order of the wide red hat declined. Its members run short
  of mana early, but seldom of ideas.
system:
  hitDie: 8
  ac: 14
  manaPerLevel: 2
  startingCrystals: 2
  titles: [Apprentice, Journeyer, Master]
  features: ["@black-magic", "@white-magic"]
  variants: { homunculiths: { magicDie: 6 } }
