name: Pitchfork
type: weapon
icon: pitchfork brown
description: >-
  The traditional answer to a monster in the barn. It deals 1d8 and is **two-handed**, with **reach** to strike from
  range. It is **unreliable**: on a natural 2 or less you miss and the head works loose, until you spend an action on
  it or the fight ends.
system:
  edges: [piercing]
  damage: 1d8
  unreliable: 2
  properties: [twoHanded, reach]
  variants: { signatureWeapons: { family: spear } }
