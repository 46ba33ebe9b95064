name: Lockpicks
type: gear
icon: lockpicks gold
description: >-
  Slivers of spring steel, rolled in felt so they won't chime. You need them to try the Locks skill.
system:
  toolFor: [locks]
  encumbers: false
