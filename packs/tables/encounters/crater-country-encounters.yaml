name: Crater Country Encounters
icon: meteor-impact sand
description: >-
  Scorched farms and broken roads within a few days of town. For heroes of levels 1 and 2.
results:
  - { result: "@slime", weight: 3 }
  - { result: "@cinder-rat", weight: 2 }
  - { result: "@crater-bandit", weight: 2 }
  - { result: "@waddlecap", weight: 2 }
  - { result: "@restless-bones", weight: 2 }
  - "@storm-mote"
  - "@lantern-jelly"
  - "@ash-acolyte"
  - "@tin-sentry"
  - "@crater-wolf"
  - "@flintback-boar"
  - "@frost-beetle"
