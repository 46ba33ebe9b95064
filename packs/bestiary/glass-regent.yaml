name: Glass Regent
type: monster
description: >-
  The reflection of a dead queen, who never got the news. Where her face should be is a mirror, and you are in it,
  kneeling. It has shown everyone but her.
notes: >-
  She has three phases. She passes sentence at range, then draws her sword, and at last comes apart into a storm of
  shards. While she sings with the strain, any acid clouds her glass and spoils the wind-up. Shadow and acid deal double
  damage. She has no twin, and has never seen herself: any doubles beside her are the party's, out of her face.
system:
  danger: level2
  hitDice: 8
  hp: { value: 110, max: 110 }
  ac: 12
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 74
  fixedHitPoints: true
  magicDefense: 11
  tags: [sentient]
  defenses: { weak: [shadow, acid], resist: [radiance], conditions: [asleep, poisoned] }
  loot: { coins: 10d10, table: middling-hoard, chance: 6, steal: "@greater-potion" }
  boss: true
  pattern:
    - { item: kneel, line: '"We do not recall sending for you."' }
    - { item: sentence, target: random, repeats: true }
    - { item: sword-of-state, target: lastAttacker, phase: 2 }
    - { line: "Cracks race across her, and she sings with the strain.", windUp: true, spoiledBy: acid, phase: 3 }
    - { item: seven-years, phase: 3 }
    - { item: sword-of-state, target: melee, phase: 3 }
  phases:
    - { atPercent: 66, line: 'She rises from the throne. "Then We shall do it Ourselves."' }
    - { atPercent: 33, line: '"We are not cracked. It is the world that is cracked."' }
items:
  - name: Sentence
    type: weapon
    icon: sinusoidal-beam ice
    description: >-
      She points, and light does the rest.
    system:
      damage: 1d4
      damageType: radiance
      attackBonus: -4
      routine: 2
      properties: [natural, ranged]
      price: 0
      encumbers: false
  - name: Sword of State
    type: weapon
    icon: shining-sword ice
    description: >-
      It was made for ceremonies, but it is glass.
    system:
      edges: [slashing]
      damage: 1d6
      attackBonus: -4
      price: 0
      encumbers: false
  - name: Kneel
    type: crystal
    icon: eyestalk ice
    description: >-
      Everyone sees themselves bowing, and is tempted.
    system:
      price: 0
      target: foes
      effects:
        - { type: condition, condition: prone, save: cha }
  - name: Seven Years
    type: crystal
    icon: mirror-mirror ice
    description: >-
      She breaks, in all directions.
    system:
      price: 0
      target: foes
      effects:
        - { type: damage, formula: 1d3, damageType: physical, half: true }
        - { type: modifiers, modifiers: [{ stat: d20, value: -1 }], rounds: 2 }
