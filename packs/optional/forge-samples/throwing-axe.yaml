name: Throwing Axe
type: weapon
icon: thrown-daggers steel
description: A short haft and a head that wants to be somewhere else.
system:
  damage: 1d6
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - slashing
  penetrates: ""
  crew: 0
  properties:
    - throwable
  traits: []
  modifiers: []
  aids: []
  price: 6
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"axe","weight":1,"qualities":{"blade":1,"thrown":1}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 3
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: axe
  ruleSet: forge
