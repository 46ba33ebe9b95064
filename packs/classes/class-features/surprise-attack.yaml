name: Surprise Attack
type: feature
icon: backstab violet
description: >-
  The best fights are over before the other side hears of them. When you attack from surprise, one weapon hit rolls
  its damage die an extra time for each of your levels. Spells gain nothing from this.
system:
  modifiers: [{ stat: surpriseDice, value: 0, perLevel: 1 }]
