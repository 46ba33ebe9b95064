name: Black Mage
type: class
icon: pointy-hat violet
description: >-
  Under the pointed hat is someone who saw the sky fall and wanted to know how it was done. Black mages bruise easily,
  and prefer to end a fight from the far side of the room.
system:
  hitDie: 6
  ac: 10
  manaPerLevel: 3
  manaAbility: int
  startingCrystals: 3
  titles: [Apprentice, Journeyer, Master]
  features: ["@black-magic"]
  variants: { homunculiths: { magicDie: 8 } }
