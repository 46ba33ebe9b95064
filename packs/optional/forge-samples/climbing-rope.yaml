name: Climbing Rope
type: gear
icon: rope-coil sand
description: Sixty metres of it, good for 217 units of weight.
system:
  supply: ""
  portions: 1
  keeps: 0
  toolFor:
    - climb
  modifiers: []
  aids: []
  price: 10
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"equipment","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":2,"qualities":{"rope":1}}'
    sundering:
      hardness: 1
      durability: 1
      wear: 0
    crafting:
      complexity: 3
  ruleSet: forge
