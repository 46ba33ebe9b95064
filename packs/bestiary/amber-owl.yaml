name: Amber Owl
type: monster
description: >-
  An owl the size of a door, cast in honey-coloured stone. Insects hang inside it, mid-wingbeat.
notes: >-
  It collects things by stopping them. It drips resin on one hero and then stoops on the others. Fire softens it for
  double damage.
system:
  danger: level2
  hitDice: 4
  hp: { value: 50, max: 50 }
  ac: 12
  morale: 6
  size: large
  appearing: 1d2+1
  hitDiceModifier: 32
  tags: [flying]
  defenses: { weak: [fire], resist: [lightning] }
  loot: { coins: 6d6, table: small-hoard, chance: 3, steal: "@raw-meteor-crystal" }
items:
  - name: Talons
    type: weapon
    icon: claws gold
    description: >-
      It drops without a sound.
    system:
      edges: [slashing]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Resin Drop
    type: crystal
    icon: honeypot gold
    description: >-
      A golden gobbet sets around one foe.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: paralysed, rounds: 2, save: str }
