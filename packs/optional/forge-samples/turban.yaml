name: Turban
type: armour
icon: turban sand
description: Yards of wound cloth, proof against the sun and the odd cudgel.
system:
  defense: 2
  cumber: 0
  heft: light
  covers: head
  modifiers:
    - stat: heatSave
      value: 1
      perLevel: 0
  aids: []
  price: 21
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"armour","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"lightHead","weight":1,"qualities":{"deflection":2,"weather":1}}'
    sundering:
      hardness: 5
      durability: 5
      wear: 0
    crafting:
      complexity: 2
  ruleSet: forge
