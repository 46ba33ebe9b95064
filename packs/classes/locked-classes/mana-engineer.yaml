name: Mana Engineer
type: class
icon: gear-hammer orange
description: >-
  Where others see a miracle, the engineer sees a loose fitting. These soot-streaked black magicians swap crystals in
  the field and take traps apart for the springs.
system:
  hitDie: 8
  ac: 12
  manaPerLevel: 1
  manaAbility: int
  startingCrystals: 2
  titles: [Tinker, Machinist, Artificer]
  features: ["@black-magic", "@field-tinkering"]
  variants: { homunculiths: { magicDie: 6 } }
  locked: true
  rumour: Somewhere, someone has taken a wand apart and put it back better.
