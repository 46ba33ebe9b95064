name: Black Wizard
type: class
icon: wizard-face violet
description: >-
  You have worked out how the sky fell, and could probably do it again. A level 3 @[black-mage]{black mage} learns to
  cast two spells at once, and to change a spell's element.
system:
  hitDie: 6
  ac: 10
  manaPerLevel: 3
  manaAbility: int
  startingCrystals: 3
  variants: { homunculiths: { magicDie: 8 } }
  titles: [Starbreaker]
  features: ["@black-magic", "@twin-cast", "@transmute"]
  locked: true
  upgradeOf: black-mage
  rumour: The oldest black books stop at the third chapter. Someone has the rest.
