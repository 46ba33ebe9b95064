name: Hue Thief
type: monster
description: >-
  A grey fox with a paintbrush tail, and a guilty stripe of somebody else's colour.
notes: >-
  It wipes the colour from whatever it brushes, and the strength goes with it. It would far sooner run than fight, and
  trades its loot for anything brighter. Shadow deals double damage.
system:
  danger: easy
  hitDice: 1
  hp: { value: 8, max: 8 }
  ac: 13
  morale: 2
  size: small
  appearing: 2d4+1
  hitDiceModifier: 4
  defenses: { weak: [shadow], resist: [radiance] }
  loot: { coins: 2d6, steal: "@raw-meteor-crystal" }
items:
  - name: Nip
    type: weapon
    icon: fangs white
    description: >-
      More of an insult than a wound.
    system:
      edges: [piercing]
      damage: 1d3
      properties: [natural]
      price: 0
      encumbers: false
  - name: Wipe
    type: crystal
    icon: pencil-brush pink
    description: >-
      One stroke of the tail leaves a foe grey and feeble.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: weakened, rounds: 2, save: cha }
