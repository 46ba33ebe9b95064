name: Large Bag
type: gear
icon: knapsack brown
description: Stiff canvas with broad straps, so that a load sits lighter.
system:
  supply: ""
  portions: 1
  keeps: 0
  toolFor: []
  modifiers:
    - stat: carry
      value: 2
      perLevel: 0
  aids: []
  price: 27
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"equipment","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":null,"qualities":{"space":27}}'
    sundering:
      hardness: 1
      durability: 1
      wear: 0
    crafting:
      complexity: 27
  ruleSet: forge
