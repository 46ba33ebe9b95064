name: Katana
type: weapon
icon: katana white
description: Folded steel with one long edge. It scores a critical hit on 19 or 20.
system:
  damage: 1d8
  attackBonus: 0
  strikes: 1
  extend: 0
  sweep: ""
  family: sword
  keen: 2
  edges:
    - slashing
    - piercing
  penetrates: slashing
  crew: 0
  defense: 0
  properties: []
  traits: []
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: true
  hardness: 5
  durability: 5
  complexity: 6
  recipe: '{"class":"melee","size":"medium","rarity":"uncommon","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"sword","weight":2,"qualities":{"blade":1,"keen":2,"pointed":1,"penetration":1,"weaponDamage":1}}'
  ruleSet: forge
