name: Thief Skills
type: feature
icon: skeleton-key gold
description: >-
  Tripwires, tumblers and purse strings all give way to patient fingers. You may try Devices, Locks and Steal, at 3 in
  6 at level 1 and 1 better with each later level. Locks also calls for @[lockpicks]{lockpicks}.
system:
  training: { chance: 2, perLevel: 1, skills: [devices, locks, steal] }
