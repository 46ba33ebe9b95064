name: Animate Shadows
type: crystal
icon: shadow-grasp violet
description: >-
  Every shadow within 20 ft of a spot up to 50 ft away waits for your word. It takes two actions to cast, allows no save,
  and needs shadow but not total darkness. While you **sustain** it you have one use a round per level, plus INT: move
  the shadows, write with them, make your foes' saves against fear 2 harder, or give shadow creatures −2 to attacks. Uses
  in one round stack.
system:
  school: black
  mana: 4
  price: 400
  rarity: rare
  target: self
  slow: true
  sustain: true
  effects:
    - { type: shadows }
