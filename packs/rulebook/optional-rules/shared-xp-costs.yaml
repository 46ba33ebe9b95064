name: Shared XP Costs
pages:
  - name: Shared XP Costs
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Some spells cost XP. As many as three willing donors, in touch with the caster, can take equal shares, and the
      caster pays whatever is left over. With two donors, 100 XP is 34 from the caster and 33 from each of them.

      **Ruling:** Donors agree beforehand, for one casting. Each payer must have the XP, and paying never costs a
      level.

      A sacrifice lowers the cost by 25 XP for each of the creature's hit dice, or 100 if it is sentient, and the GM
      may multiply that. Each adds a round to the casting. **Ruling:** That round is the caster's action.

      **Ruling:** A donor's pledge and a sacrifice both last until the casting that uses them, however much time passes.

      ## In play

      Set **XP cost** on the crystal's Edit tab. A donor presses **Lend XP to** the caster, or **Stop lending XP to**
      them, on their own sheet. The XP is taken when the spell is cast.

      The GM presses **Sacrifice** on the caster's sheet. The victim dies, and its worth comes off the next spell that
      costs XP. Who is in touch, and who can be sacrificed, is for the GM to judge.
