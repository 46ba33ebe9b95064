name: Stunts
pages:
  - name: Stunts
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Describe a daring move, and name the skill behind it, a target number and the advantage you want. A target of 10
      is worth +2, 15 is worth +4, and every further 5 adds another +2.

      If you pass, you attack, and put the bonus on the attack roll, damage or AC, or half on each of two. If you
      fail, you don't attack.

      **Ruling:** The roll is a check of any ability, at +4, and each ability serves once a combat. You use the weapon
      in hand. The bonus goes on one strike, or on AC until your next turn.

      ## Ordinary tasks

      In a fight, an ordinary task has −4 unless you first pass a CON check. **Ruling:** A d6 skill has −1 instead.
      The CON check is rolled automatically.

      ## Outflying

      A flier can spend an action on a flying check, which others answer with a reaction. Beating a rival gives +2 to
      attacks, and the best result gives +4 instead. A glider rolls at −4.

      **Ruling:** The check is DEX, only enemy fliers answer, and the bonus lasts through the next round.

      ## In play

      In a fight, choose **Stunt** and a target, then the ability, the target number and the bonus. The GM judges
      whether the story fits. **Outfly** appears when you and a foe both fly. Tick **Glides** on a glider's Edit tab.
