name: Katana
type: weapon
icon: katana white
description: Folded steel with one long edge. It scores a critical hit on 19 or 20.
system:
  damage: 1d8
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 2
  edges:
    - slashing
    - piercing
  penetrates: slashing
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
      recipe: '{"class":"melee","size":"medium","rarity":"uncommon","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"sword","weight":2,"qualities":{"blade":1,"keen":2,"pointed":1,"penetration":1,"weaponDamage":1}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 6
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: sword
  ruleSet: forge
