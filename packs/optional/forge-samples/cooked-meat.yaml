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
  hardness: 1
  durability: 1
  complexity: 3
  recipe: '{"class":"food","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":null,"qualities":{"yummy":3}}'
  ruleSet: forge
