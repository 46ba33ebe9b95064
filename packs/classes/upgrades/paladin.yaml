name: Paladin
type: class
icon: winged-shield gold
description: >-
  Stand in the road long enough and the light starts to take your side. A level 3 @[warrior]{warrior} keeps every old
  skill, learns a little white magic, and can take the blows meant for a friend.
system:
  hitDie: 10
  ac: 16
  variants: { signatureWeapons: { signature: sword }, homunculiths: { magicDie: 4 } }
  titles: [Oathkeeper]
  features: ["@attack-bonus", "@cleave", "@intercept", "@shining-vow", "@stand-between"]
  locked: true
  upgradeOf: warrior
  rumour: They say that a warrior who keeps a hard promise is sometimes answered.
