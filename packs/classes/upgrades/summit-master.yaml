name: Summit Master
type: class
icon: monk-face gold
description: >-
  The old school is gone, so now it is wherever you stand. A level 3 @[wushi]{wushi} learns to share out a pummelling,
  and to throw whoever swings and misses.
system:
  hitDie: 8
  ac: 14
  variants: { signatureWeapons: { unarmedSignature: true }, homunculiths: { magicDie: 6 } }
  titles: [Mountain]
  features: ["@counterattack", "@deadly-fists", "@pummel", "@rockslide", "@mountain-throw"]
  locked: true
  upgradeOf: wushi
  rumour: The mountain schools had one more form, and not everyone who knew it is dead.
