name: Pact
type: feature
icon: dragon-orb teal
description: >-
  The great ones in the stones know your name, and give you credit. You can use a nexus, and you pay a summoned
  entity's upkeep only at the end of even-numbered rounds.
system:
  talents: [pact]
