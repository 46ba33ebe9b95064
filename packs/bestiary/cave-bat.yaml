name: Cave Bat
type: monster
icon: evil-bat violet
description: >-
  Generations spent roosting over meteor shards have left these bats with glowing veins and foul tempers. You hear the
  ceiling rustle before you see it move.
notes: >-
  They dive at whoever carries the light, and scatter once the colony starts losing. A roost often marks a crystal
  seam overhead.
system:
  danger: easy
  hitDice: 0.5
  hp: { value: 2, max: 2 }
  ac: 12
  morale: 2
  size: tiny
  appearing: 2d4
  tags: [flying]
  loot: { coins: 1d2 }
items:
  - name: Bite
    type: weapon
    icon: pretty-fangs white
    description: >-
      Needle teeth nip in passing, for 1d3 damage.
    system:
      edges: [piercing]
      damage: 1d3
      properties: [natural]
      price: 0
      encumbers: false
  - name: Shriek
    type: crystal
    icon: sound-waves violet
    description: >-
      Once a fight, it screams so shrilly that one foe flinches. A hit gives −1 AC for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: modifiers, modifiers: [{ stat: ac, value: -1 }], rounds: 1 }
