name: Deep Reserves
type: feature
icon: crystal-growth blue
description: >-
  When other mages are scraping the bottom of the well, you still hear water. Your maximum mana rises by 2. Only a mage
  can take this.
system:
  extra: mages
  modifiers: [{ stat: mana, value: 2 }]
