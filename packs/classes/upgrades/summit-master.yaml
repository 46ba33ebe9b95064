name: Summit Master
type: class
icon: monk-face gold
description: >-
  The old school is gone, so now it is wherever you stand. A level 3 @[wushi]{wushi} gains another unarmed strike, and
  a calm that turns blades and spells.
system:
  hitDie: 8
  ac: 14
  variants: { signatureWeapons: { unarmedSignature: true }, homunculiths: { magicDie: 6 } }
  titles: [Mountain]
  features: ["@counterattack", "@deadly-fists", "@pummel", "@avalanche-form", "@still-summit"]
  locked: true
  upgradeOf: wushi
