name: Shaking It Off
pages:
  - name: Shaking It Off
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Rest for five minutes, and you regain up to half your hit die's size × your level, plus CON. Only damage
      suffered since your last such rest can be healed this way.

      _Example: At level 3 with a d10, Joss takes 20 damage and shakes off 15. Later he takes 6. His next rest heals
      those 6, and the older 5 remain._

      If you are at 0 HP and shaking it off would bring you to 1 or more, you are unconscious instead of dead. Once
      five minutes have gone by, make a CON save every minute. Pass, and you shake it off and wake.

      **Ruling:** Damage past 0 counts. If it equals or exceeds what you can shake off, make the usual death save.
      Other healing lessens what is left to shake off.

      ## In play

      Outside a fight, your sheet shows **Shake it off** and the HP that it would restore. **Ruling:** While you are
      unconscious, one click is one CON save. The card gives the GM a button that passes the time.
