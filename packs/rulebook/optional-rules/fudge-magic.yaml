name: Fudge Magic
pages:
  - name: Casting
    text: |
      _Optional rules from a Fudge playtest (2014), designed by Rob Conley of Bat in the Attic. The GM turns them on
      in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the @[rulebook] does._

      These rules take the place of crystal magic. **4dF** is four dice, each showing −1, 0 or +1.

      **Ruling:** Black magic is arcane, white is divine, and a red mage has both. A spell's level is its mana cost,
      though a cantrip of level 0 costs 1. Your skill is **Thaumatology** (arcane) or **Religious Ritual** (divine).
      It equals your level, +1 if your INT (arcane) or WIS (divine) is 2 or more.

      To cast, roll 4dF + skill − the spell's level. You need 1 or more. The **degree of success** adds to damage, and
      makes the spell harder to resist.

      **Ruling:** The degree is the total, and replaces the spell check and INT. A target resists with a WIS save
      against 15 + the degree, which counts as a miss. Every spell needs the roll, and a failed one is still paid for.
      Absorb, Barrier and chain keep their d20 checks, and monsters and summons keep d20 spell checks.

      ## Arcane magic

      Your pool holds 4 + CON mana, and regains 1 a minute. **Ruling:** CON stands for Fortitude, and any dungeon turn
      fills the pool.

      A natural −4 brings a **disaster**, rolled with 4dF + the spell's cost. You may spend more than you have, but
      that brings one too, with 4dF + the shortfall. **Ruling:** You are asked first if a casting would overdraw.

      You memorise nothing: you cast from your spellbook, and must have it with you. You can scribe spells of a level
      up to your Thaumatology.

      **Ruling:** The book begins with your crystals' spells, and set crystals count as written in it. Scribing costs
      the same as copying a crystal. If you lose the book, you can begin another.

      ## Divine magic

      You can cast any divine spell of a level up to your Religious Ritual. Each adds its cost to your **tally**,
      which begins at 0. A spell that leaves it over 20 is a **violation** of the gods' compact. Piety lowers the
      tally: a daily prayer removes 4.

      **Ruling:** A violation is rolled with 4dF + the excess. A town turn clears the tally.

      ## Summons, rituals and scrolls

      **Ruling:** Summoning needs no casting roll. It is paid from the pool, or failing that goes on the tally. Upkeep
      never overdraws the pool or takes the tally past 20.

      A **ritual** replaces mana or tally with ten minutes and components worth 10 silver × the level squared (1
      silver at level 0). **Ruling:** @[absorb] only answers another spell, so it can't be a ritual.

      A **scroll** of a spell that you know takes 100 silver and a day for each level, and no mana or tally.
      **Ruling:** Scrolls are written in town. They list at 20 GP a level, and need the
      casting roll. A loose crystal is cast like a scroll.
  - name: Mishaps
    text: |
      **Ruling:** The source published neither table, so both are ours. They are rolled and applied for you.

      ## Disasters

      | Roll | What happens | Effect |
      | --- | --- | --- |
      | 0 or less | A smell of struck flint, and nothing worse | None |
      | 1 | The recoil spins you round | Unbalanced for 1 round |
      | 2 | The floor jumps up to meet you | Prone for 1 round |
      | 3 | Your pool runs out through your fingers | You lose all your mana |
      | 4 | The words echo inside your skull | 1d6 psychic damage |
      | 5 | The spell takes your voice with it | Silenced for 3 rounds, and you lose all your mana |
      | 6 | For a while you are several people | 1d6 psychic damage, and confused for 3 rounds |
      | 7 | Your hat erupts, and so do your friends' | 2d6 fire damage to you and your allies |
      | 8 or more | The sky answers, and it isn't choosy | 4d6 lightning damage to everyone standing in the fight (outside one, to your side), and you lose all your mana |

      ## Violations

      | Roll | What happens | Effect |
      | --- | --- | --- |
      | 0 or less | Somewhere, a god clears its throat | None |
      | 1 | A line is added to your account | +1 tally |
      | 2 | A tenth of your gold is taken as tithe | You lose a tenth of your gold |
      | 3 | Your limbs grow heavy with shame | Weakened for 3 rounds |
      | 4 | You are shown a light too bright to look at | Blinded for 3 rounds |
      | 5 | Your holy symbol brands your palm | 1d6 radiance damage |
      | 6 | The gods stop listening | Silenced until the fight ends or time passes |
      | 7 | You are made an example of | 2d6 radiance damage, and +5 tally |
      | 8 or more | Judgement falls on you and all who stand with you | 4d6 radiance damage to you and your allies, and +10 tally |
  - name: Playing with Fudge magic
    text: |
      Cast as usual, and the roll, the cost and any mishap follow. Outside a fight, your sheet has the buttons that
      apply to you.

      | Button | What it does |
      | --- | --- |
      | **Begin a spellbook** | Gives you a book, with a page for each of your black spells |
      | **Scribe a spell** | In town, adds a black spell that the party carries |
      | **Learn prayers** | Adds the white spells within your skill. Press it again when the skill rises. |
      | **Pray** | Takes 4 off your tally, once a day. A night's sleep starts a new day. |
      | **Ritual** | Casts a spell for the price of its components |
      | **Write a scroll** | In town, pays for a scroll and hands it to you |

      The card of a ritual or a scroll gives the GM a button that passes its time. The GM rewards other pious acts by
      editing **Tally**.
