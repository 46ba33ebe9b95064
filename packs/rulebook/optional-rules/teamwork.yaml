name: Teamwork
pages:
  - name: The Team
    text: |
      _Optional rules from Radiant Fantasia ([radiantfantasia.blogspot.com](https://radiantfantasia.blogspot.com)).
      The GM turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Your party counts as one more character, **the Team**, which earns XP and gains levels apart from its members.

      **Ruling:** These rules come from a game with other dice. We read its Accuracy as the attack roll, Defense as AC,
      Battle Power as weapon damage, and zenny as GP.

      ## Team XP

      The GM gives Team XP when you finish a quest, beat a boss, all live through a session, or play well.

      | The deed was | Team XP |
      | --- | --- |
      | Very easy | 0 |
      | Easy | 5 |
      | Average | 50 |
      | Tough | 100 |
      | Challenging | 500 |
      | Formidable | 800 |
      | Heroic | 1,000 |
      | Nearly impossible | 5,000 |

      Whenever the Team gains a level, the players vote on one new feat.

      **Ruling:** Level N takes 250 × N × (N − 1) Team XP: 500 for level 2, 1,500 for level 3, 3,000 for level 4.

      ## Team points

      You begin every session with 5 **Team points** between you, and the GM can hand out more. Each of the following
      costs 1.

      **Teamwork attack.** As a round begins, one of you calls the attack and leads it. Calling takes no action.
      Everyone who joins acts on the leader's initiative, and then sits out the next round.

      **Ruling:** Every hit in it deals double damage. Spell hits count, but counterattacks and ripostes don't.

      **Ruling:** If you joined, but your chance to act passed before you could take it, you don't lose the next round.

      **Teamwork assist.** One of you rolls a skill, and the result stands for all. It can't be an attack or a spell.

      **Tactical formation.** Take one of these three. **Ruling:** It holds until the combat ends or you take another.

      | Formation | Effect |
      | --- | --- |
      | Box | +1 AC, −1 to attacks |
      | Wedge | +1 to attacks, −1 AC |
      | Circle | You flank the enemy, and nobody on either side has cover (see @[formations]). |

      **Ruling:** Flanking gives +2 to melee attacks. To form a Circle, you must have more standing than the enemy does.

      ## Roles

      Each player character may take one role that nobody else holds. Roles can't change in a fight.

      | Role | Benefit |
      | --- | --- |
      | Ace | +2 to attack rolls |
      | Cannonball | +2 to initiative |
      | Mediator | +2 to diplomacy: _(ruling)_ CHA checks and reaction rolls |
      | Medic | +2 to healing rolls |
      | Scout | one more distance with each move, under @[formations] |
      | Striker | +2 to weapon damage |
      | Wall | +2 AC |
  - name: Team feats
    text: |
      **Cheat Death** (1 point). If all of you have died, all of you live after all, with 1 HP each. **Ruling:** Being
      down is enough. It works once a session, and only for those who fell in this combat. It ends the combat, and
      can't be undone.

      **Circle Wagons.** An ambush doesn't surprise you while you rest. **Ruling:** You are resting if the last time
      that passed was a night's sleep.

      **Emergency Retreat** (1 point). Every one of you gets safely away. **Ruling:** It ends the combat, and can't be
      undone.

      **Fearsome Roster** (1 point for each foe). You all try to intimidate, and add up your rolls. **Ruling:** These
      are CHA checks. A foe flees if the sum is at least 10 for each of you who rolled, plus twice its hit dice.

      **Glory of Battle** (1 point). For the rest of the combat, attack rolls in teamwork attacks have +2.

      **Rumor Research.** You have +1 on checks to search or to gather information. **Ruling:** That means INT and CHA
      checks, where it is a tick box, and also +1 to the Search skill.

      **Slumber Party.** You rest in half the time. **Ruling:** The night is half as long, and has half the encounter
      checks, rounded down.

      **Treasure Hoard** (1 point). One beaten enemy, or its hoard, yields twice the loot. **Ruling:** Roll that foe's
      loot again.

      **Unionized.** You have +1 on craft checks.

      **We Rule.** Buy or build one holding at half price, as your headquarters. Before another can have the discount,
      you must give up the first or pay the other half.
  - name: Playing as a team
    text: |
      The party sheet's **Team** tab shows the Team's level, XP, points, feats and roles. **Start session** sets the
      points to 5.

      | To | Do this |
      | --- | --- |
      | Reward the Team (GM) | Press **Award Team XP** or **Award a point**. |
      | Take a feat | Vote among yourselves, and then one of you presses **Choose** beside it. |
      | Take a role | Press **Role** beside your character. |
      | Assist | Press **Teamwork assist** and pick the skill. |
      | Spend points in a fight | Choose **Team** on the battle screen, or **Team moves** on the Team tab. |
      | Join a teamwork attack | Press **Join** on the leader's card, before you have used your action. |
      | Use Treasure Hoard | Press **Treasure Hoard**, with the foe's name, on the victory card. |
      | Use We Rule | Press **Buy a headquarters** and enter its name and full price. The party's purse pays half. |
      | Use Rumor Research | Shift-click an INT or CHA check and tick its box. Search always has the bonus. |

      Points are spent and bonuses added for you. A teamwork attack leaves the order of initiative as it is. Those who
      joined wait for the leader's turn, when the battle screen gives each of them the menu. If that turn has gone by,
      they act on their own. Nothing checks that you call it at the start of the round, only that you haven't yet acted.

      Unionized adds its +1 to the @[crafting] roll automatically.
