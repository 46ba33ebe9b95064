name: Waterskin
type: gear
icon: waterskin brown
description: >-
  A day's water in stitched goat hide. Fill it upstream of the crater.
