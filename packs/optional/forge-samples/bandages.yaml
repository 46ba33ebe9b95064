name: Bandages
type: consumable
icon: bandage-roll white
description: Boiled linen, tightly rolled. Using it ends bleeding.
system:
  supply: ""
  portions: 1
  keeps: 0
  spell:
    healing: ""
    cures:
      - bleeding
  reusable: false
  modifiers: []
  aids:
    - stat: wisCheck
      value: 1
      perLevel: 0
  price: 11
  rarity: common
  encumbers: true
  hardness: 1
  durability: 1
  complexity: 4
  recipe: '{"class":"equipment","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"wisCheck","type":"unique","weight":null,"qualities":{"consumable":1,"cure":1,"talent":1}}'
  ruleSet: forge
