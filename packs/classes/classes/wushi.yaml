name: Wushi
type: class
icon: high-kick orange
description: >-
  The mountain schools are rubble, but their students carried the forms away in their bones. A wushi needs no weapon
  except an opponent's mistake.
system:
  hitDie: 8
  ac: 14
  titles: [Eagle, Tiger, Dragon]
  features: ["@counterattack", "@deadly-fists", "@pummel"]
  variants: { signatureWeapons: { unarmedSignature: true }, homunculiths: { magicDie: 6 } }
