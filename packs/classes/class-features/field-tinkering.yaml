name: Field Tinkering
type: feature
icon: monkey-wrench orange
description: >-
  Your workshop is a roll of tools and any flat rock. You can set and remove crystals anywhere, not just in town. You
  may also try Devices and Locks, at 3 in 6 at level 1 and 1 better with each later level. Locks calls for
  @[lockpicks]{lockpicks}.
system:
  talents: [tinker]
  training: { chance: 2, perLevel: 1, skills: [devices, locks] }
