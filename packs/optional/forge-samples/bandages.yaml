name: Bandages
type: consumable
icon: bandage-roll white
description: Boiled linen, tightly rolled. Using it ends bleeding.
system:
  supply: ""
  portions: 1
  keeps: 0
  effects:
    - type: cure
      who: target
      affects: ""
      chance: 6
      save: ""
      conditions:
        - bleeding
      justOne: false
      named: ""
  reusable: false
  modifiers: []
  aids:
    - stat: wisCheck
      value: 1
      perLevel: 0
  price: 11
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"equipment","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"wisCheck","type":"unique","weight":null,"qualities":{"consumable":1,"cure":1,"talent":1}}'
    sundering:
      hardness: 1
      durability: 1
      wear: 0
    crafting:
      complexity: 4
  ruleSet: forge
