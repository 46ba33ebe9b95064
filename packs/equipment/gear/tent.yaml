name: Tent
type: gear
icon: camping-tent sand
description: >-
  Patched canvas that sleeps two friends or one snorer. It keeps off the rain, and the ash when the wind is from the
  craters.
