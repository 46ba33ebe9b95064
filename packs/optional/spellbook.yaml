name: Spellbook
type: gear
icon: spell-book violet
description: Ink-stained, scorched at one corner, and never out of reach. The spells on your pages can be cast only while you carry it.
system:
  ruleSet: fudgeMagic
  supply: spellbook
  price: 0
  encumbers: false
