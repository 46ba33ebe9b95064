name: Tinderbox
type: gear
icon: flint-spark orange
description: >-
  Flint, steel and charred linen in a tin that keeps out the rain. It starts a fire in anything dry, and doesn't
  encumber.
system:
  encumbers: false
