name: Dawn Warden
type: class
icon: sunbeams gold
description: >-
  The sick swear that morning comes early when you visit. A level 3 @[white-mage]{white mage} learns to share one
  spell among everyone, and to refuse a death.
system:
  hitDie: 6
  ac: 12
  manaPerLevel: 3
  manaAbility: wis
  startingCrystals: 3
  variants: { homunculiths: { magicDie: 8 } }
  titles: [Lightbearer]
  features: ["@white-magic", "@wide-mercy", "@not-yet"]
  locked: true
  upgradeOf: white-mage
  rumour: The order keeps one cowl that nobody has worn since the Meteorfall.
