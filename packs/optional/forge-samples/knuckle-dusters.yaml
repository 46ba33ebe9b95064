name: Knuckle Dusters
type: weapon
icon: brass-knuckles gold
description: Four brass rings in a row. While you carry them, your unarmed blows are lethal.
system:
  damage: 1d6
  attackBonus: 0
  strikes: 1
  extend: 0
  sweep: ""
  family: battleGloves
  keen: 0
  edges:
    - bludgeoning
  penetrates: ""
  crew: 0
  defense: 0
  properties: []
  traits:
    - gloves
  modifiers: []
  aids: []
  price: 1
  rarity: common
  encumbers: false
  hardness: 5
  durability: 5
  complexity: 1
  recipe: '{"class":"melee","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"battleGloves","weight":0.5,"qualities":{"blunt":1}}'
  ruleSet: forge
