name: Chimera
type: monster
icon: horned-skull orange
description: >-
  A lion in front, a snake behind, and a goat in the middle who never agreed to any of this.
notes: >-
  The heads take strict turns: the lion breathes fire, the goat butts whoever struck last, and the snake bites the
  weakest. Let the players work out the order. Three minds are three ways in, so psychic damage is doubled. The goat can
  be bribed with an apple.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 14
  magicDefense: 12
  morale: 4
  size: large
  appearing: "1"
  defenses: { weak: [psychic], resist: [fire] }
  loot: { coins: 7d20, table: middling-hoard, chance: 3 }
  pattern:
    - { item: burning-roar, target: melee }
    - { item: goat-horns, target: lastAttacker }
    - { item: snake-fangs, target: weakest }
items:
  - name: Goat Horns
    type: weapon
    icon: horned-skull sand
    description: >-
      The goat takes it out on someone, for 1d10 damage. Pass a STR save or fall prone.
    system:
      edges: [bludgeoning]
      damage: 1d10
      effects:
        - { type: condition, condition: prone, save: str }
      properties: [natural]
      price: 0
      encumbers: false
  - name: Snake Fangs
    type: weapon
    icon: fangs green
    description: >-
      The tail bites at **reach** for 1d6 damage. Pass a CON save or be poisoned for 3 rounds.
    system:
      edges: [piercing]
      damage: 1d6
      routine: 2
      effects:
        - { type: condition, condition: poisoned, rounds: 3, save: con }
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Burning Roar
    type: crystal
    icon: fire-breath orange
    description: >-
      The lion roars over everyone in the melee for 2d4 fire damage, or half on a miss.
    system:
      price: 0
      target: area
      effects:
        - { type: damage, formula: 2d4, damageType: fire, half: true }
