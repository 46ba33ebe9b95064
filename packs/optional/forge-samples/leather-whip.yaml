name: Leather Whip
type: weapon
icon: whip brown
description: Plaited hide that arrives a row before you do.
system:
  damage: 1d8
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - slashing
  penetrates: ""
  crew: 0
  properties: []
  traits:
    - finesse
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: false
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"whip","weight":0.5,"qualities":{"balanced":1,"blade":1,"extend":1,"weaponDamage":1}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 5
    formations:
      extend: 1
    armourCounts:
      defense: 0
    signatureWeapons:
      family: whip
  ruleSet: forge
