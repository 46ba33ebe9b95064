name: Dragoon
type: class
icon: pikeman blue
description: >-
  When the wyrms took the sky, a few stubborn soldiers went up after them. A dragoon hangs back from the melee, then
  drops into it point first.
system:
  hitDie: 10
  ac: 14
  titles: [Vaulter, Skylancer, Wyrmfeller]
  features: ["@attack-bonus", "@leap"]
  variants: { homunculiths: { magicDie: 4 } }
  locked: true
  rumour: Someone once fought the things in the sky, and not from the ground.
