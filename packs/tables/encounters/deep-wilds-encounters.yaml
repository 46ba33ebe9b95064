name: Deep Wilds Encounters
icon: forest green
description: >-
  Beyond the last kept road, where the woods have grown strange. For heroes of levels 2 and 3.
results:
  - { result: "@crater-wolf", weight: 2 }
  - { result: "@vitriol-wasp", weight: 2 }
  - { result: "@prism-spider", weight: 2 }
  - { result: "@cinder-walker", weight: 2 }
  - "@vigil-skull"
  - "@lodestone-mole"
  - "@grinning-coffer"
  - "@bandit-captain"
  - "@ash-cantor"
  - "@harvest-effigy"
  - "@weeping-shade"
  - "@geode-bear"
