name: Smelling Salts
type: consumable
icon: bottle-vapors white
description: >-
  Like being slapped from inside the nose. One whiff ends sleep, confusion and fear in you or an ally.
system:
  rarity: uncommon
  price: 30
  effects:
    - { type: cure, conditions: [asleep, confused, afraid] }
