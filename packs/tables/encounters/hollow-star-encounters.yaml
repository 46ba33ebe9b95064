name: Hollow Star Encounters
icon: cave-entrance violet
description: >-
  What wanders the tunnels of the Hollow Star. For heroes of level 1: keep each group to 3 hit dice or fewer.
results:
  - { result: "@star-grub", weight: 3 }
  - { result: "@slime", weight: 2 }
  - { result: "@cinder-rat", weight: 2 }
  - "@cave-bat"
  - "@shard-urchin"
  - "@ash-acolyte"
