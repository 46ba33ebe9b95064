name: Taking 20
pages:
  - name: Taking 20
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      When nothing threatens you and you can spare two minutes or more, roll 16 + 1d6 for a check in place of the d20.

      **Ruling:** The GM must offer it. It is never allowed in combat, or for saves, attacks, d6 skills, crafting or
      living spells. An offer lasts until you take it or time passes.

      ## In play

      The GM chooses **GM tools** > **Offer to take 20**, and an ability. Press **Take 20** on that card or on your
      sheet. The roll is judged against the usual target for a check; for any other, the GM reads the total.
