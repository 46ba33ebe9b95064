name: Signature Weapons
pages:
  - name: Signature weapons
    text: |
      _Optional rules from JRPG Basic Mark 2, designed by Necropraxis ([necropraxis.com](https://necropraxis.com)).
      The GM turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Each hero is known for one family of weapons. Attack with any weapon of your family and you have **advantage**:
      roll two d20s and use the better.

      **Ruling:** The die you use is your natural roll, for every rule that cares about one.

      _Example: axes are Joss's signature, and he rolls 1 and 14 with a wood axe. He uses the 14, and the 1 doesn't
      unbalance him._

      ## Your family

      Swords belong to @[warrior]{warriors}: every warrior has that family, and no one else may. If you are of another
      class, pick one of the other seven or roll a d7. The GM is free to invent more.

      | d7 | Family | Its common weapon |
      | --- | --- | --- |
      | 1 | Axe | _(ruling)_ @[wood-axe] |
      | 2 | Bow | _(ruling)_ @[hunting-bow] |
      | 3 | Crossbow | _(ruling)_ @[crossbow], a d6 weapon that we added |
      | 4 | Dagger | _(ruling)_ @[knife] |
      | 5 | Mace | _(ruling)_ @[cudgel] |
      | 6 | Spear | _(ruling)_ @[bamboo-pole] |
      | 7 | War hammer | _(ruling)_ @[smiths-hammer] |
      | Warriors | Sword | _(ruling)_ @[wooden-sword] |

      **Ruling:** A @[wushi]{wushi} can make bare hands their signature. Only the opening strike of a @[pummel]{pummel}
      then has advantage.

      **Ruling:** Rolls to @[intercept]{intercept} never have advantage. Retainers don't get a signature weapon.
