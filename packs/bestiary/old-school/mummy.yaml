name: Mummy
type: monster
icon: bandage-roll sand
description: >-
  A king of somewhere that is now mostly sand. He was promised that he would not be disturbed, and he has it in writing.
notes: >-
  He curses the whole party first, and then lays about him with the crook. Fire deals double damage, piercing is halved,
  and @[cure] burns him. He will halt for anyone who bows and gets all eleven of his titles right.
system:
  danger: level2
  hitDice: 10
  hp: { value: 45, max: 45 }
  ac: 15
  morale: 6
  size: medium
  appearing: "1"
  magicDefense: 12
  tags: [undead, sentient]
  defenses: { weak: [fire], resist: [piercing, shadow] }
  loot: { coins: 8d20, table: middling-hoard, chance: 4 }
items:
  - name: Royal Crook
    type: weapon
    icon: crescent-staff gold
    description: >-
      Solid gold comes down twice, for 1d8 damage each time.
    system:
      edges: [bludgeoning]
      damage: 1d8
      strikes: 2
      price: 0
      encumbers: false
  - name: Terms of Burial
    type: crystal
    icon: ankh gold
    description: >-
      Once a fight, he recites the small print at every foe. Those he hits are cursed, with −1 to attacks and saves for
      3 rounds.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - {
            type: namedCondition,
            name: Cursed,
            rounds: 3,
            modifiers: [{ stat: attack, value: -1 }, { stat: save, value: -1 }],
          }
