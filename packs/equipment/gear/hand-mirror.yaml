name: Hand Mirror
type: gear
icon: mirror-mirror ice
description: >-
  A palm of polished tin, for looking around corners with something you can afford to lose. It doesn't encumber.
system:
  encumbers: false
