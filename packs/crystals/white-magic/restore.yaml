name: Restore
type: crystal
icon: holy-water teal
description: >-
  A rinse of cold, clear light carries one affliction away. End one harmful condition of your choice on yourself or an
  ally, such as poison, blindness or fear. It does nothing for unconsciousness or death.
system:
  school: white
  rarity: uncommon
  price: 100
  target: ally
  effects:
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
        justOne: true,
      }
