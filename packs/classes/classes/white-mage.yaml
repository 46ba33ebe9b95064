name: White Mage
type: class
icon: cowled white
description: >-
  No gate on the frontier stays shut to the white cowl. Its wearers coax mercy from the same stones that broke the
  world, and the walking dead have learned to dread them.
system:
  hitDie: 6
  ac: 12
  manaPerLevel: 3
  manaAbility: wis
  startingCrystals: 3
  titles: [Apprentice, Journeyer, Master]
  features: ["@white-magic"]
  variants: { homunculiths: { magicDie: 8 } }
