name: Black Wizard
type: class
icon: wizard-face violet
description: >-
  You have worked out how the sky fell, and could probably do it again. A level 3 @[black-mage]{black mage} gains more
  mana, and spells that land more often and hit harder.
system:
  hitDie: 6
  ac: 10
  manaPerLevel: 3
  manaAbility: int
  startingCrystals: 3
  variants: { homunculiths: { magicDie: 8 } }
  titles: [Starbreaker]
  features: ["@black-magic", "@ruinous-insight", "@starless-well"]
  locked: true
  upgradeOf: black-mage
