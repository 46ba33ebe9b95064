name: Cooked Meat
type: gear
icon: meat orange
description: "A roast on the bone: three nights' rations, if it is eaten within three days."
system:
  supply: ration
  portions: 3
  keeps: 3
  toolFor: []
  modifiers: []
  aids: []
  price: 3
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"food","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":null,"qualities":{"yummy":3}}'
    sundering:
      hardness: 1
      durability: 1
      wear: 0
    crafting:
      complexity: 3
  ruleSet: forge
