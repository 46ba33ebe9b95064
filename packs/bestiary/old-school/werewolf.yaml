name: Werewolf
type: monster
icon: wolf-head blue
description: >-
  Most nights of the month, this is somebody's quiet neighbour. One shirt cuff is still buttoned.
notes: >-
  It opens with a howl, and its wounds then close by themselves for 4 rounds. It halves non-magical damage. In the
  morning it will be mortified, and will want to pay for the sheep. Whether a bite is catching is up to you.
system:
  danger: level2
  hitDice: 7
  hp: { value: 31, max: 31 }
  ac: 12
  morale: 5
  size: medium
  appearing: "1"
  tags: [sentient]
  defenses: { resist: [nonMagical] }
  loot: { coins: 5d6, table: middling-hoard, chance: 1 }
items:
  - name: Tooth and Nail
    type: weapon
    icon: bestial-fangs white
    description: >-
      It strikes twice, for 1d6 damage each time.
    system:
      edges: [slashing]
      damage: 1d6
      strikes: 2
      properties: [natural]
      price: 0
      encumbers: false
  - name: Moonstruck Howl
    type: crystal
    icon: night-sky blue
    description: >-
      Once a fight, it howls, and regains 1d4 hit points a round for 4 rounds.
    system:
      price: 0
      target: self
      uses: { max: 1, per: fight }
      effects:
        - { type: healEachRound, formula: 1d4, rounds: 4 }
