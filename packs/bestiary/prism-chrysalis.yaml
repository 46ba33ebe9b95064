name: Prism Chrysalis
type: monster
description: >-
  A jewel as tall as a house hangs from the oldest oak, drinking the colour from the wood through threads. It has one
  eye.
notes: >-
  It can't move, and lashes out with its threads. Acid and shadow deal double damage. When it is broken the
  @[prism-imago] comes out.
system:
  danger: level2
  hitDice: 3
  hp: { value: 40, max: 40 }
  ac: 11
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 27
  fixedHitPoints: true
  defenses: { weak: [acid, shadow], resist: [radiance] }
  loot: { coins: 5d6, steal: "@mana-potion" }
  boss: true
  pattern:
    - { item: thirsty-thread, target: random }
    - { item: harden }
    - { item: thirsty-thread, target: lastAttacker, repeats: true }
  phases:
    - {
        atPercent: 0,
        becomes: "@prism-imago",
        formName: "Prism Imago",
        line: "The jewel cracks from top to bottom, and two wet windows unfold.",
      }
items:
  - name: Thirsty Thread
    type: weapon
    icon: wavy-chains pink
    description: >-
      A thread finds you, and your sleeve turns grey.
    system:
      edges: [piercing]
      damage: 1d3
      effects:
        - { type: condition, condition: weakened, rounds: 1, save: con }
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Harden
    type: crystal
    icon: crystal-shine ice
    description: >-
      Its facets close like shutters.
    system:
      price: 0
      target: self
      effects:
        - { type: modifiers, modifiers: [{ stat: ac, value: 2 }], rounds: 2 }
