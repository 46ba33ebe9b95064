name: Cinder Rat
type: monster
icon: rat orange
description: >-
  Its tail smoulders like a slow match. Granaries dread it twice over.
notes: >-
  They rush whoever carries the rations and bolt when the first one falls. Ice deals double damage, and a bucket of
  water routs the lot. Their nests are lined with anything that won't burn, coins above all.
system:
  danger: easy
  hitDice: 0.5
  hp: { value: 2, max: 2 }
  ac: 11
  morale: 2
  size: tiny
  appearing: 2d4
  defenses: { weak: [ice], resist: [fire] }
  loot: { coins: 1d3, table: small-hoard, chance: 1 }
items:
  - name: Hot Teeth
    type: weapon
    icon: front-teeth orange
    description: >-
      Glowing incisors nip for 1d3 fire damage.
    system:
      damage: 1d3
      damageType: fire
      properties: [natural]
      price: 0
      encumbers: false
  - name: Soot Sneeze
    type: crystal
    icon: dust-cloud steel
    description: >-
      Once a fight, it sneezes a black cloud into one foe's face. A hit blinds for 1 round.
    system:
      price: 0
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: blinded, rounds: 1 }
