name: Slumber
type: crystal
icon: night-sleep blue
description: >-
  You hum three notes of a lullaby that nobody taught you. A foe you hit falls asleep for the rest of this round and
  two more, losing its turns. Attacks on the sleeper come from surprise, and any damage wakes it.
system:
  school: black
  mana: 2
  rarity: rare
  price: 200
  effects:
    - { type: condition, condition: asleep, rounds: 2 }
