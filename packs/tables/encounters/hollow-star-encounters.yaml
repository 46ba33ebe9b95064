name: Hollow Star Encounters
icon: cave-entrance violet
description: >-
  What wanders the tunnels of the Hollow Star. For heroes of level 1: no group has more than 4 hit dice.
results:
  - { result: "@star-grub", weight: 3 }
  - { result: "@slime", weight: 2 }
  - { result: "@cinder-rat", weight: 2 }
  - "@cave-bat"
  - "@shard-urchin"
  - "@ash-acolyte"
