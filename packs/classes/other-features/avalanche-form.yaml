name: Avalanche Form
type: feature
icon: falling-rocks orange
description: >-
  One stone slips, and then the whole mountain follows. Your @[unarmed]{unarmed} attacks gain one more strike.
system:
  modifiers: [{ stat: unarmedStrikes, value: 1 }]
