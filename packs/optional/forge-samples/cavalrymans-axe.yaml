name: Cavalryman's Axe
type: weapon
icon: battle-axe steel
description: An edge on one side and a spike on the other. It deals double
  damage from the saddle.
system:
  damage: 1d10
  attackBonus: 0
  strikes: 1
  extend: 0
  sweep: ""
  family: axe
  keen: 0
  edges:
    - slashing
    - piercing
  penetrates: ""
  crew: 0
  defense: 0
  properties: []
  traits:
    - cavalry
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: true
  hardness: 5
  durability: 5
  complexity: 9
  recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"axe","weight":3,"qualities":{"blade":1,"cavalry":1,"pointed":1,"weaponDamage":2}}'
  ruleSet: forge
