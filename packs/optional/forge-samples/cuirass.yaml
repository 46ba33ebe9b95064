name: Cuirass
type: armour
icon: breastplate steel
description: A steel shell over a quilted coat. Nothing gets in, and everyone
  hears you coming.
system:
  defense: 7
  cumber: 4
  heft: heavy
  covers: body
  modifiers:
    - stat: bludgeoningGuard
      value: 1
      perLevel: 0
    - stat: piercingGuard
      value: 1
      perLevel: 0
    - stat: slashingGuard
      value: 1
      perLevel: 0
    - stat: climb
      value: -2
      perLevel: 0
    - stat: stealth
      value: -2
      perLevel: 0
  aids: []
  price: 100
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"armour","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"heavyBody","weight":null,"qualities":{"cumber":4,"curved":1,"deflection":7,"durable":3,"hinder":2,"padded":1,"plated":1,"weighted":7}}'
    sundering:
      hardness: 20
      durability: 20
      wear: 0
    crafting:
      complexity: 26
  ruleSet: forge
