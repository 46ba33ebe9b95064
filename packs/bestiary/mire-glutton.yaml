name: Mire Glutton
type: monster
icon: frog green
description: >-
  A toad that swallowed a meteor and has been hungry ever since. Its hide runs like candle wax, and a rowing boat shows
  through its belly.
notes: >-
  It lies in a flooded crater, passing for an island. It opens with Bog Belch, trips a straggler with its tongue, then
  waddles up to bite. Lightning deals double damage. When its morale breaks it coughs up its last meal, valuables and
  all, and dives.
system:
  danger: level1
  hitDice: 6
  hp: { value: 27, max: 27 }
  ac: 11
  morale: 3
  size: large
  appearing: 1d2
  defenses: { weak: [lightning], immune: [slime] }
  loot: { coins: 6d20, table: middling-hoard, chance: 4 }
items:
  - name: Gulp
    type: weapon
    icon: toad-teeth green
    description: >-
      A mouth as wide as a barn door shuts for 1d10 damage.
    system:
      edges: [bludgeoning]
      damage: 1d10
      properties: [natural]
      price: 0
      encumbers: false
  - name: Sticky Tongue
    type: weapon
    icon: lizard-tongue pink
    description: >-
      Instead of biting, it flicks out its tongue at **reach** for 1d8 slime damage. Pass a STR save or be yanked prone.
    system:
      damage: 1d8
      damageType: slime
      routine: 2
      effects:
        - { type: condition, condition: prone, save: str }
      properties: [natural, reach]
      price: 0
      encumbers: false
  - name: Bog Belch
    type: crystal
    icon: boiling-bubbles green
    description: >-
      Once a fight, a warm green fog rolls over every foe. Those it hits are poisoned for 2 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: poisoned, rounds: 2 }
