name: Paladin
type: class
icon: winged-shield gold
description: >-
  Stand in the road long enough and the light starts to take your side. A level 3 @[warrior]{warrior} keeps every old
  skill, and adds a little white magic and a steadier heart.
system:
  hitDie: 10
  ac: 16
  variants: { signatureWeapons: { signature: sword }, homunculiths: { magicDie: 4 } }
  titles: [Oathkeeper]
  features: ["@attack-bonus", "@cleave", "@intercept", "@shining-vow", "@unshaken"]
  locked: true
  upgradeOf: warrior
