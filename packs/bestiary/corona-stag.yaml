name: Corona Stag
type: monster
icon: stag-head gold
description: >-
  A splinter of a star burns between its antlers. It has been noon in this forest ever since, and the birds are hoarse.
notes: >-
  It understands speech and means no harm, but nothing can sleep near it and the woods are dying. Pressed, it casts
  False Dawn and charges the blinded; badly hurt, it withdraws to use Bask. Shadow deals double damage. It might kneel
  for someone who offers to lift the splinter out.
system:
  danger: level3
  hitDice: 9
  hp: { value: 40, max: 40 }
  ac: 15
  magicDefense: 15
  morale: 4
  size: large
  appearing: "1"
  attitude: wary
  tags: [sentient]
  defenses: { weak: [shadow], immune: [radiance] }
  loot: { coins: 10d20, table: great-hoard, chance: 3 }
items:
  - name: Burning Antlers
    type: weapon
    icon: stag-head gold
    description: >-
      Twelve white-hot tines drive home for 1d8 radiance damage.
    system:
      damage: 1d8
      damageType: radiance
      properties: [natural]
      price: 0
      encumbers: false
  - name: Hooves
    type: weapon
    icon: hoof sand
    description: >-
      It rears and stamps for 1d6 damage. Pass a STR save or fall prone.
    system:
      edges: [bludgeoning]
      damage: 1d6
      effects:
        - { type: condition, condition: prone, save: str }
      properties: [natural]
      price: 0
      encumbers: false
  - name: False Dawn
    type: crystal
    icon: sunbeams gold
    description: >-
      Once a fight, the splinter flares at every foe. A hit deals 1d8 radiance damage and blinds for 1 round.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: damage, formula: 1d8, damageType: radiance }
        - { type: condition, condition: blinded, rounds: 1 }
  - name: Bask
    type: crystal
    icon: heraldic-sun white
    description: >-
      Once a fight, it stands still in its own daylight and regains 2d8 hit points.
    system:
      price: 0
      school: white
      target: self
      uses: { max: 1, per: fight }
      effects:
        - { type: heal, formula: 2d8 }
