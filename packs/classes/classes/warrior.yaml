name: Warrior
type: class
icon: visored-helm steel
description: >-
  When something crawls out of a crater, somebody has to stand in the road. Warriors take the blows meant for their
  friends and repay them down the whole enemy line.
system:
  hitDie: 10
  ac: 16
  features: ["@attack-bonus", "@cleave", "@intercept"]
  variants: { signatureWeapons: { signature: sword }, homunculiths: { magicDie: 4 } }
