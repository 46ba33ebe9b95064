name: Impact Zone Encounters
icon: burning-meteor red
description: >-
  The glass plains where the great stones fell. For heroes of level 3 and up, who should still be ready to run.
results:
  - { result: "@slag-golem", weight: 3 }
  - { result: "@walking-orrery", weight: 3 }
  - { result: "@gulf-watcher", weight: 3 }
  - { result: "@geode-bear", weight: 2 }
  - { result: "@ash-cantor", weight: 2 }
  - { result: "@kiln-salamander", weight: 2 }
  - "@mire-glutton"
  - "@lullaby-moth"
  - "@glass-mantis"
  - "@xorn"
  - "@thunder-heron"
  - "@umbral-knight"
