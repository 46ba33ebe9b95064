name: Katars
type: weapon
icon: punch-blast steel
description: Blades that lie along the forearm and go in with the whole shoulder
  behind them.
system:
  damage: 1d10
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - slashing
    - piercing
  penetrates: piercing
  crew: 0
  properties: []
  traits: []
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"uncommon","target":"one","penetrates":"piercing","weather":"heat","cures":"bleeding","talent":"force","type":"claw","weight":1,"qualities":{"blade":1,"penetration":1,"pointed":1,"weaponDamage":2}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 7
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: claw
  ruleSet: forge
