name: Thief
type: class
icon: hooded-assassin green
description: >-
  The old cities are full of locked doors whose owners are never coming home. A thief gets in quietly, finds what was
  hidden, and strikes hardest before anyone knows there is a fight.
system:
  hitDie: 6
  ac: 12
  features: ["@surprise-attack", "@improved-basic-skills", "@thief-skills"]
  variants: { homunculiths: { magicDie: 6 } }
