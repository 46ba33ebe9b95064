name: Ambrosia
type: consumable
icon: honeypot gold
description: It tastes of the best day you ever had, and heals 20 HP.
system:
  supply: ""
  portions: 1
  keeps: 17
  effects:
    - type: heal
      who: target
      affects: ""
      chance: 6
      save: ""
      formula: "20"
      hitDice: 0
      revives: false
  reusable: false
  modifiers: []
  aids: []
  price: 122
  rarity: common
  encumbers: true
  variants:
    forge:
      recipe: '{"class":"food","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":null,"qualities":{"miracle":4,"preserved":2}}'
    sundering:
      hardness: 1
      durability: 1
      wear: 0
    crafting:
      complexity: 26
  ruleSet: forge
