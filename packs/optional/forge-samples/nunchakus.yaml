name: Nunchakus
type: weapon
icon: nunchaku brown
description: Two sticks, one cord, and a year of bruised elbows. They strike twice.
system:
  damage: 1d12
  attackBonus: -2
  strikes: 2
  sweep: ""
  keen: 0
  edges:
    - bludgeoning
  penetrates: ""
  crew: 0
  properties: []
  traits:
    - finesse
  modifiers: []
  aids: []
  price: 50
  rarity: uncommon
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"hammer","weight":1,"qualities":{"balanced":1,"blunt":1,"double":1,"weaponDamage":3}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 11
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: hammer
  ruleSet: forge
