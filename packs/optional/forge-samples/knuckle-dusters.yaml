name: Knuckle Dusters
type: weapon
icon: brass-knuckles gold
description: Four brass rings in a row. While you carry them, your unarmed blows are lethal.
system:
  damage: 1d6
  attackBonus: 0
  strikes: 1
  sweep: ""
  keen: 0
  edges:
    - bludgeoning
  penetrates: ""
  crew: 0
  properties: []
  traits:
    - gloves
  modifiers: []
  aids: []
  price: 1
  rarity: common
  encumbers: false
  variants:
    forge:
      recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"battleGloves","weight":0.5,"qualities":{"blunt":1}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 1
    formations:
      extend: 0
    armourCounts:
      defense: 0
    signatureWeapons:
      family: battleGloves
  ruleSet: forge
