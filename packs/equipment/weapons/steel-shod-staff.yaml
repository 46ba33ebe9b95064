name: Steel-Shod Staff
type: weapon
icon: bo steel
description: >-
  A walking stick that rings on the cobbles. It is **two-handed**, has +1 to hit and deals 1d6+1. Once in each fight
  you may **parry**, passing a DEX save to make a melee hit miss you.
system:
  edges: [bludgeoning]
  rarity: uncommon
  price: 50
  damage: 1d6+1
  attackBonus: 1
  properties: [twoHanded, parry]
