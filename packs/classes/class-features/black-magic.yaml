name: Black Magic
type: feature
icon: fire-spell-cast violet
description: >-
  You can wake the ruin that sleeps in a crystal. Cast any black spell whose crystal you carry: pay its mana if it
  sits in @[wand]{a focus}, or pay nothing and use up a loose one.
system:
  schools: [black]
