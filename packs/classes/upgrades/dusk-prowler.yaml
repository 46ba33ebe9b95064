name: Dusk Prowler
type: class
icon: hooded-figure violet
description: >-
  No two wanted posters agree on your face. A level 3 @[thief]{thief} learns to vanish in plain sight, and to rob
  whoever they take by surprise.
system:
  hitDie: 6
  ac: 12
  variants: { homunculiths: { magicDie: 6 } }
  titles: [Rumour]
  features: ["@surprise-attack", "@improved-basic-skills", "@thief-skills", "@vanish", "@light-fingers"]
  locked: true
  upgradeOf: thief
  rumour: The best thief in the country has never been heard of, which is how you can tell.
