name: Gigantic Weapon
type: feature
icon: giant steel
description: You can lift a weapon more than one size above your own, and attack with it at −2.
system:
  ruleSet: forge
  talents: [giganticWeapon]
