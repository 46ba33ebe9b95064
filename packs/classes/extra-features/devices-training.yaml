name: Devices Training
type: feature
icon: wolf-trap steel
description: >-
  Mill gears, clock springs or a blade in the wall: it all comes apart the same way. You may try Devices, at 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [devices] }
