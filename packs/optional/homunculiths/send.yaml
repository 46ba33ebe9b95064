name: Send
type: crystal
icon: envelope pink
description: >-
  Your meaning flies ahead of your words and lands softly in a stranger's mind. You have +2 to reaction rolls while
  you sustain the spell. If you send a short message to someone far away, the referee decides whether it arrives.
system:
  ruleSet: homunculiths
  school: white
  rarity: uncommon
  price: 100
  target: self
  sustain: true
  effects:
    - { type: modifiers, modifiers: [{ stat: reaction, value: 2 }] }
