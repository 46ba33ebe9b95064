name: Scarlet Virtuoso
type: class
icon: fencer pink
description: >-
  They said you would master nothing, and you have enjoyed their letters of apology. A level 3 @[red-mage]{red mage}
  gains a warrior's aim, more mana and surer spells.
system:
  hitDie: 8
  ac: 14
  manaPerLevel: 2
  startingCrystals: 2
  variants: { homunculiths: { magicDie: 6 } }
  titles: [Maestro]
  features: ["@black-magic", "@white-magic", "@duelling-form", "@second-flourish"]
  locked: true
  upgradeOf: red-mage
