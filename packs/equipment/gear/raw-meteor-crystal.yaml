name: Raw Meteor Crystal
type: gear
icon: crystal-cluster violet
description: >-
  A cloudy lump, still warm from the sky, with no spell in it yet. When a mage copies a crystal, each of these stands
  in for 50 GP of the cost. It doesn't encumber.
system:
  rarity: uncommon
  price: 50
  supply: rawCrystal
  encumbers: false
