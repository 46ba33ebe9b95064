name: Prybar
type: gear
icon: crowbar steel
description: >-
  An iron key that fits every door, loudly. It improves your Force chance by 1.
system:
  toolFor: [force]
