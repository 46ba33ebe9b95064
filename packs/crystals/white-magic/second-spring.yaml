name: Second Spring
type: crystal
icon: spiral-bloom green
description: >-
  Blossom bursts from every wound and drops away, leaving whole skin. You or one living ally regains three rolls of
  their own hit die plus your WIS, and is rid of every harmful condition.
system:
  school: white
  mana: 3
  rarity: rare
  price: 300
  target: ally
  effects:
    - { type: heal, formula: "", hitDice: 3 }
    - {
        type: cure,
        conditions:
          [
            asleep,
            paralysed,
            confused,
            afraid,
            charmed,
            silenced,
            slowed,
            blinded,
            poisoned,
            weakened,
            bleeding,
            prone,
            chilled,
            unbalanced,
          ],
      }
