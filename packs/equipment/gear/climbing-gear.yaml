name: Climbing Gear
type: gear
icon: grapple steel
description: >-
  Spikes, hooks and a harness, for crater walls and fallen towers. It improves your Climb chance by 1.
system:
  toolFor: [climb]
