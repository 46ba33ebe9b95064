name: Spell on the Blade
type: technique
icon: rune-sword red
description: >-
  Once a fight, you lay a harmful spell from your focus along your weapon. Your next hit casts it too, for its mana.
system:
  spirit: 0
  level: 3
  flourish: charge
  target: self
  free: true
  uses: { max: 1, per: fight }
  effects:
    - { type: prime, how: blade }
