name: Grand Larceny
type: technique
icon: snatch gold
description: >-
  Nine cuts, one for each pocket, and you are gone before the coins land.
system:
  ruleSet: techniques
  class: thief
  level: 1
  spirit: 6
  flourish: coin-storm
  target: foe
  effects:
    - { type: damage, formula: "(@level)d6+3+@dex", damageType: physical }
    - { type: steal }
    - { type: move, who: user, position: concealed }
