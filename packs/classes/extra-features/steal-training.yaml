name: Steal Training
type: feature
icon: snatch green
description: >-
  One hungry winter made your fingers quicker than your conscience. You may try Steal, at 3 in 6.
system:
  extra: anyone
  training: { chance: 3, skills: [steal] }
