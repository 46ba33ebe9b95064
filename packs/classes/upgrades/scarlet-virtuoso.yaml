name: Scarlet Virtuoso
type: class
icon: fencer pink
description: >-
  They said you would master nothing, and you have enjoyed their letters of apology. A level 3 @[red-mage]{red mage}
  learns to sustain two spells, and to cast with the point of a sword.
system:
  hitDie: 8
  ac: 14
  manaPerLevel: 2
  startingCrystals: 2
  variants: { homunculiths: { magicDie: 6 } }
  titles: [Maestro]
  features: ["@black-magic", "@white-magic", "@counterpoint", "@spell-on-the-blade"]
  locked: true
  upgradeOf: red-mage
  rumour: There is a red hat with a longer feather. It isn't for sale.
