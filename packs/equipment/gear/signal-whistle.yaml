name: Signal Whistle
type: gear
icon: whistle steel
description: >-
  One blast carries across a valley, to your friends and to everything else. It doesn't encumber.
system:
  encumbers: false
