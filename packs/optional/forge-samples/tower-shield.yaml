name: Tower Shield
type: weapon
icon: crenulated-shield steel
description: A door with a handle on the inside and a sharpened sill.
system:
  damage: 1d10
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - slashing
    - bludgeoning
  penetrates: ""
  crew: 0
  properties: []
  traits:
    - cover
    - shield
  modifiers: []
  aids: []
  price: 64
  rarity: uncommon
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"slashing","weather":"heat","cures":"bleeding","talent":"force","type":"shield","weight":20,"qualities":{"blade":1,"blunt":1,"cover":1,"deflection":3,"durable":2,"weaponDamage":2}}'
    sundering:
      hardness: 15
      durability: 15
      wear: 0
    crafting:
      complexity: 17
    formations:
      extend: 0
    armourCounts:
      defense: 3
    signatureWeapons:
      family: shield
  ruleSet: forge
