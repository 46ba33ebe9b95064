name: Cavalryman's Axe
type: weapon
icon: battle-axe steel
description: An edge on one side and a spike on the other. It deals double
  damage from the saddle.
system:
  damage: 1d10
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - slashing
    - piercing
  penetrates: ""
  crew: 0
  properties: []
  traits:
    - cavalry
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"axe","weight":3,"qualities":{"blade":1,"cavalry":1,"pointed":1,"weaponDamage":2}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 9
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: axe
  ruleSet: forge
