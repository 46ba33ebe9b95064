name: Torch
type: gear
icon: torch orange
description: >-
  Pitch and rags on a pine stick. It holds off the dark for an hour, or six dungeon turns.
system:
  encumbers: false
  supply: torch
