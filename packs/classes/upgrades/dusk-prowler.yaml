name: Dusk Prowler
type: class
icon: hooded-figure violet
description: >-
  No two wanted posters agree on your face. A level 3 @[thief]{thief} strikes sooner and truer, hits harder from
  surprise, and is seldom there for the reply.
system:
  hitDie: 6
  ac: 12
  variants: { homunculiths: { magicDie: 6 } }
  titles: [Rumour]
  features: ["@surprise-attack", "@improved-basic-skills", "@thief-skills", "@killing-hush", "@already-gone"]
  locked: true
  upgradeOf: thief
