name: Dawn Warden
type: class
icon: sunbeams gold
description: >-
  The sick swear that morning comes early when you visit. A level 3 @[white-mage]{white mage} gains more mana and
  deeper healing, and becomes harder to harm.
system:
  hitDie: 6
  ac: 12
  manaPerLevel: 3
  manaAbility: wis
  startingCrystals: 3
  variants: { homunculiths: { magicDie: 8 } }
  titles: [Lightbearer]
  features: ["@white-magic", "@brimming-mercy", "@quiet-halo"]
  locked: true
  upgradeOf: white-mage
