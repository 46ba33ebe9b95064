name: Paraphernalia
type: focus
icon: gem-pendant teal
description: A hat clip, a buckle or a cane handle, worked to hold one stone where everyone can see it.
system:
  ruleSet: homunculiths
  price: 0
  encumbers: false
