name: Long Campaign
pages:
  - name: Long Campaign
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Characters can rise as far as level 15.

      | From level | Tier | What it brings |
      | --- | --- | --- |
      | 1 | Apprentice | |
      | 3 | Class | You may take apprentices and henchmen. |
      | 6 | Heroic | You may found an institution. |
      | 10 | Name | |
      | 15 | Epic | You become a minor deity when you die. |

      **Ruling:** Hit dice, mana and attack bonuses keep growing. After level 3, checks, saves and spell checks gain 1
      for every three levels, while skills, pummel and surprise dice grow no further. The XP needed doubles with each
      level up to 8, and then rises by 120,000 a level.

      Your sheet works out the numbers and shows your tier. Followers, institutions and godhood are left to the GM.
