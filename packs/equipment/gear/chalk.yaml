name: Chalk
type: gear
icon: pencil-brush white
description: >-
  One white stub, good for a dungeon's worth of arrows. If you meet your own mark twice, you are lost. It doesn't
  encumber.
system:
  price: 0.5
  encumbers: false
