name: Star Grub
type: monster
icon: maggot pink
description: >-
  Fat as a bolster and faintly luminous, it chews through meteor stone with a noise like someone eating toast.
notes: >-
  Grubs turn up by the dozen in fresh falls and bite anything that smells of crystal, so mages go first. Nobody knows
  what they grow into. They are so soft that physical damage is doubled.
system:
  danger: easy
  hitDice: 0.5
  hp: { value: 2, max: 2 }
  ac: 9
  morale: 3
  size: tiny
  appearing: 2d4
  defenses: { weak: [physical], resist: [acid] }
  loot: { coins: 1d2 }
items:
  - name: Rasp
    type: weapon
    icon: worm-mouth pink
    description: >-
      A ring of tiny files scrapes for 1d3 damage.
    system:
      edges: [slashing]
      damage: 1d3
      properties: [natural]
      price: 0
      encumbers: false
  - name: Sour Spit
    type: crystal
    icon: acid-blob green
    description: >-
      Once a fight, it squirts stone-softener at one foe. A hit deals 1d2 acid damage and gives −1 AC for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d2, damageType: acid }
        - { type: modifiers, modifiers: [{ stat: ac, value: -1 }], rounds: 1 }
