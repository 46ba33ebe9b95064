name: Sling
type: weapon
icon: sling sand
description: >-
  A shepherd's strap that hums before it bites. This **ranged** weapon adds DEX to hit and deals 1d6, or 1d4 if you
  load it with whatever is lying about.
system:
  edges: [bludgeoning]
  properties: [ranged]
  improvised: 1d4
