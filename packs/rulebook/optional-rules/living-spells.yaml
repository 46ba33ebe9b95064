name: Living Spells
pages:
  - name: Living Spells
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Some crystals have a will of their own. Mastering one takes an INT check, which uses your reaction.

      | The crystal is | Check against |
      | --- | --- |
      | Loose | 20 + the spell's level |
      | Set in a focus | 10 + the spell's level |

      **Ruling:** A spell's level is its mana cost. A loose crystal stands for the source's scroll, and a set one for
      its memorised spell. These rules apply only under crystal magic.

      An **eager** crystal calls for the check when someone able to cast it examines it loose, or sets it. Fail, and
      it is cast there and then. **Ruling:** If its holder can't pay for it, it stays put. A helpful spell falls on
      its caster.

      A **reluctant** crystal calls for the check whenever you cast it. **Ruling:** Failing costs your action and
      nothing more.

      ## In play

      Set **Temper** on the crystal's Edit tab. **Examine** is in a loose crystal's menu, and the checks are rolled
      for you. A harmful spell that escapes waits on its card for a target, which the GM chooses. Revivals and spells
      that cure one chosen condition never escape.
