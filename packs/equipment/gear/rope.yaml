name: Rope
type: gear
icon: rope-coil sand
description: >-
  Fifty feet of tarred hemp. Once it is tied off, anyone can climb it without a roll.
