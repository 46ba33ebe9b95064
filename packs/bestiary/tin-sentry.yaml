name: Tin Sentry
type: monster
icon: vintage-robot steel
description: >-
  A town-clock soldier, jolted off its rail by a shard in the mainspring. It halts, salutes and attacks on the quarter
  hour.
notes: >-
  It patrols the same twelve paces for ever, and stands in front of any other construct nearby. Lightning and acid deal
  double damage. A thief who gets behind it can pull the key with Steal.
system:
  danger: easy
  hitDice: 1
  hp: { value: 4, max: 4 }
  ac: 14
  morale: 6
  size: small
  appearing: 1d4
  defenses: { weak: [lightning, acid], immune: [psychic] }
  loot: { coins: 1d6, table: small-hoard, chance: 1 }
items:
  - name: Bell Hammer
    type: weapon
    icon: flat-hammer steel
    description: >-
      It strikes the hour on your kneecap for 1d4 damage. Pass a DEX save or fall prone.
    system:
      edges: [bludgeoning]
      damage: 1d4
      effects:
        - { type: condition, condition: prone, save: dex }
      price: 0
      encumbers: false
  - intercept
