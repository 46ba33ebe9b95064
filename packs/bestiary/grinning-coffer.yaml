name: Grinning Coffer
type: monster
icon: mimic-chest gold
description: >-
  A handsome chest, unlocked and unguarded. It is trying very hard not to drool.
notes: >-
  A soft meteor-born thing that wears a strongbox as a shell. It waits to bite from surprise, but a listener can hear it
  breathing. Acid deals double damage. Fed three rations, it yawns wide enough to be robbed.
system:
  danger: easy
  hitDice: 2
  hp: { value: 9, max: 9 }
  ac: 13
  morale: 4
  size: medium
  appearing: "1"
  defenses: { weak: [acid], resist: [slime] }
  loot: { coins: 6d6, table: small-hoard, chance: 4 }
items:
  - name: Slamming Lid
    type: weapon
    icon: needle-jaws gold
    description: >-
      Brass-bound jaws bang shut for 1d6 damage.
    system:
      edges: [bludgeoning]
      damage: 1d6
      properties: [natural]
      price: 0
      encumbers: false
  - name: Short Change
    type: crystal
    icon: two-coins gold
    description: >-
      Once a fight, it sprays pennies at every foe. A hit deals 1d2 damage.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d2, damageType: physical }
