name: Electrify
type: crystal
icon: zeus-sword gold
description: >-
  One weapon hums like a hive and lifts every hair on the arm that holds it. While you sustain the spell, it is
  magical and its hits deal an extra 1d6 lightning damage.
system:
  school: black
  rarity: uncommon
  price: 100
  target: weapon
  sustain: true
  effects:
    - { type: enchant, formula: 1d6, damageType: lightning }
