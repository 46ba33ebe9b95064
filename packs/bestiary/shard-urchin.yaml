name: Shard Urchin
type: monster
icon: sea-urchin violet
description: >-
  One of the crystal clusters is creeping toward you on its points.
notes: >-
  It hides among true crystals and shoots at footsteps. Acid eats its spines for double damage. It is too slow to chase
  anyone, and can't hear a hero in stockinged feet.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 14
  morale: 5
  size: small
  appearing: 1d4
  defenses: { weak: [acid], resist: [lightning] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Loosed Spine
    type: weapon
    icon: triple-needle violet
    description: >-
      It fires a glassy needle: a **ranged** attack for 1d4 damage. Pass a CON save or bleed for 1 round.
    system:
      edges: [piercing]
      damage: 1d4
      effects:
        - { type: condition, condition: bleeding, rounds: 1, save: con }
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Bristle
    type: crystal
    icon: spikes violet
    description: >-
      Once a fight, it locks its spines together for +2 AC for 2 rounds.
    system:
      price: 0
      target: self
      uses: { max: 1, per: fight }
      effects:
        - { type: modifiers, modifiers: [{ stat: ac, value: 2 }], rounds: 2 }
