name: Attack Bonus
type: feature
icon: sword-brandish steel
description: >-
  Years in the drill yard guide your arm. Every attack roll you make gains a bonus equal to your level.
system:
  talents: [attackBonus]
