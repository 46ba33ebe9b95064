name: Crater Maker
type: weapon
icon: hammer-drop violet
description: >-
  Its head is a small meteor that would like to land again. This **magical**, **two-handed** +1 war hammer adds 1 to
  hit and to its 1d10 damage, and improves your Force chance by 1. A foe it hits must pass a STR save or fall prone.
system:
  edges: [bludgeoning]
  rarity: rare
  price: 1000
  damage: 1d10
  plus: 1
  properties: [twoHanded, magical]
  toolFor: [force]
  variants: { signatureWeapons: { family: war-hammer } }
  effects:
    - { type: condition, condition: prone, save: str }
