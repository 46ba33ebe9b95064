name: Ambrosia
type: consumable
icon: honeypot gold
description: It tastes of the best day you ever had, and heals 20 HP.
system:
  supply: ""
  portions: 1
  keeps: 17
  spell:
    healing: "20"
    cures: []
  reusable: false
  modifiers: []
  aids: []
  price: 122
  rarity: common
  encumbers: true
  hardness: 1
  durability: 1
  complexity: 26
  recipe: '{"class":"food","size":"medium","rarity":"common","target":"one","penetrates":"bludgeoning","weather":"heat","cures":"bleeding","talent":"force","type":"unique","weight":null,"qualities":{"miracle":4,"preserved":2}}'
  ruleSet: forge
