name: Summoner
type: class
icon: dragon-spiral teal
description: >-
  Some of what fell from the sky was alive, and lonely. A summoner knows a little white magic and a great deal about
  manners, and keeps a called entity in the field for half the usual upkeep.
system:
  hitDie: 6
  ac: 10
  manaPerLevel: 2
  manaAbility: cha
  startingCrystals: 1
  titles: [Petitioner, Envoy, Pactkeeper]
  features: ["@white-magic", "@pact"]
  variants: { homunculiths: { magicDie: 8 } }
  locked: true
  rumour: Some of the stones that fell are said to listen, if they are asked politely.
