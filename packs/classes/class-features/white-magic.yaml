name: White Magic
type: feature
icon: magic-palm white
description: >-
  You can draw out the starlight that a crystal remembers. Cast any white spell whose crystal you carry: pay its mana
  if it sits in @[wand]{a focus}, or pay nothing and use up a loose one.
system:
  schools: [white]
