name: Rulebook
pages:
  - name: Welcome and credits
    text: |
      You live on what used to be the frontier, because not long ago the sky fell on everywhere else. People call it
      the Meteorfall. Some of the stones cracked like eggs and let monsters out. Some still lie where they landed,
      twisting whatever grows nearby. A great many are full of mana crystals, and mages will go a long way for those.

      ## Credits

      **JRPG Basic was designed by Necropraxis** ([necropraxis.com](https://necropraxis.com)). It appeared in 2013 and
      later took the name Gravity Sinister. Summons, @[signature-weapons]{signature weapons} and
      @[homunculiths]{homunculiths} come from the same designer's JRPG Basic Mark 2.

      **This adaptation is unofficial.** It follows the designer's mechanics, but uses none of the designer's prose or
      art. The words here are ours.

      ## Rules and rulings

      Where the original leaves a question open, answers it twice or uses other dice, we had to decide. You can always
      tell which is which:

      - A paragraph or bullet that opens with **Ruling:** is ours to its end, along with any list or table it introduces.
      - In a table, _(ruling)_ marks the rest of that cell as ours.
      - Every other rule is the designer's. The examples are ours, and use both.

      A note that opens with **Left to the referee:** covers something the system doesn't work out for you. The
      referee, or GM, decides it at the table.

      ## Reading the dice

      For a chance of "2 in 6", roll a d6 and hope for a 1 or a 2; other chances read the same way. A _natural_ roll is
      the number on the die, with nothing added.

      **Ruling:** Three things hold throughout the game. Drop any fraction. Matching a target number is as good as
      beating it. A hit is worth at least 1 damage, counted before any halving or resistance.

      ## Making a character

      1. Place an array of six numbers on your abilities.
      2. Pick a class and one extra feature.
      3. Roll hit points and collect your starting kit.

      The next two pages take you through it.

      ## Optional rules

      Each optional rule set has a chapter of its own, and is off until the GM turns it on in one window:
      **GM tools** > **Choose rule sets**, which is also in Game Settings. Its presets switch several at once.

      **Ruling:** You can mix rule sets. Trying one is safe: turn it on and then off, and your characters and
      items are just as you left them. Each of the three magic rules keeps a pool of its own, and a rest fills all
      of them.

  - name: Abilities and checks
    text: |
      ## The six abilities

      An ability is just the number you add to a roll: 0, 1, 2 or 3. Only an enchanted item can take it higher. If you
      are converting from a game with scores of 3 to 18, read those four numbers as 10, 13, 16 and 18.

      | Ability | It helps you to |
      | --- | --- |
      | Strength (STR) | Hit harder in melee, carry more and force things open |
      | Dexterity (DEX) | Land missile attacks |
      | Constitution (CON) | Start with more hit points |
      | Intelligence (INT) | Land spells, hurt more with them and hold more mana as a black mage |
      | Wisdom (WIS) | Fend off spells and hold more mana as a white mage |
      | Charisma (CHA) | Make a good impression, lead more retainers and keep them loyal |

      Abilities aren't rolled. Choose one row below and share its numbers out as you like.

      | Array | Numbers |
      | --- | --- |
      | Focused | 3, 2, 1, 0, 0, 0 |
      | Versatile | 2, 2, 2, 1, 0, 0 |
      | Well-rounded | 2, 2, 1, 1, 1, 1 |

      ## Checks and saves

      Whether you are attempting something (a check) or escaping it (a save), the roll is **1d20 + ability + level**
      and the target is **15**. A harder job doesn't have a higher target. If you couldn't fail, or couldn't possibly
      succeed, the GM just tells you what happens.

      | Your chance | Ability 0 | Ability 1 | Ability 2 | Ability 3 |
      | --- | --- | --- | --- | --- |
      | Level 1 | 35% | 40% | 45% | 50% |
      | Level 2 | 40% | 45% | 50% | 55% |
      | Level 3 | 45% | 50% | 55% | 60% |

      _Example: a ledge crumbles under Ilse, who is level 2 with DEX 3. She adds 5, so a 10 on the die saves her._

      **Ruling:** The game has no critical hits. Treat a natural 20 or 1 like any other number, unless some property
      mentions it.

      ## Reactions

      **Ruling:** To learn how strangers take to you, roll 2d6 + CHA. Each row is one step.

      | Total | They are |
      | --- | --- |
      | 2 | Attacking |
      | 3–5 | Hostile |
      | 6–8 | Wary |
      | 9–11 | Open |
      | 12 or more | Friendly |

  - name: Classes
    text: |
      Your class sets your hit die, your mana and your armour class (AC). Wear whatever armour you like the look of:
      your AC stays the same. No weapon is barred to any class. There are three levels, and you begin at the first.

      | Class | Hit die | AC | Mana | Features |
      | --- | --- | --- | --- | --- |
      | @[black-mage] | d6 | 10 | 3 per level, + INT | @[black-magic] |
      | @[red-mage] | d8 | 14 | 2 per level | @[black-magic], @[white-magic] |
      | @[white-mage] | d6 | 12 | 3 per level, + WIS | @[white-magic] |
      | @[thief] | d6 | 12 | None | @[surprise-attack], @[improved-basic-skills], @[thief-skills] |
      | @[warrior] | d10 | 16 | None | @[attack-bonus], @[cleave], @[intercept] |
      | @[wushi] | d8 | 14 | None | @[counterattack], @[deadly-fists], @[pummel] |

      You can tell a mage's order across a street: black mages wear a pointed hat, red mages a broad red one, and white
      mages a white cloak with a cowl. All three rise from Apprentice through Journeyer to Master. A wushi is an Eagle
      at level 1, a Tiger at 2 and a Dragon at 3.

      ## Hit points

      Your hit points (HP) change from one game session to the next. As each begins, roll as many hit dice as you have
      levels, and add your CON to the total a single time. _Example: a level 2 wushi with CON 1 rolls 2d8 + 1._

      **Ruling:** The result is your new maximum, and you start at it. Retainers roll too. Anyone unconscious comes
      round, but nobody returns from death and nobody's mana changes.

      **Ruling:** When you gain a level, roll one more hit die and add it straight away, along with the level's mana.
      If you lose a level, it takes an even share of your rolled HP with it. If your CON changes, your maximum changes
      by as much.

      **Ruling:** Whenever your maximum HP or mana moves, a full pool stays full. Any other keeps what fits.

      ## Warrior features

      ### Attack Bonus

      Your level counts towards every attack roll.

      ### Cleave

      Fell an enemy in melee and you may swing at a different one for free, also in melee.

      **Ruling:** A cleave is a single strike, and if it fells its target you earn another. You lose it if you act
      again, or the turn passes, before you take it. A foe felled by a counterattack or a riposte earns you nothing.

      ### Intercept

      You can take an attack that was meant for someone else. Say so before the enemy's die is rolled, then make an
      attack roll of your own. Match or beat the enemy's roll and the attack comes at you instead.

      **Ruling:** You say so by naming an ally to guard. That costs nothing, and stands until you change it. You get
      one try each round, using your melee attack bonus, and it works on missiles as well as blows. Nobody can
      intercept an intercept. If you get there in time, the enemy's same total is checked against your AC.

      _Example: a wolf rolls 13 against Pia, whose AC is 12. Odo, her guard, rolls 14. The wolf's 13 now faces his AC
      of 16, and misses._

      ## Thief features

      ### Surprise Attack

      When you attack from surprise, roll as many additional damage dice as you have levels.

      **Ruling:** They are the same size as the die you actually roll for the weapon, after your hit die has limited
      it. Only one weapon hit gets them, and spells never do.

      The thief's other two features are explained under Skills.

      ## Wushi features

      ### Counterattack

      An enemy who attacks you in melee, rolls 5 or less and misses takes your normal damage in return. You don't roll
      to hit, though an enemy immune to your blows is still unharmed.

      **Ruling:** Look at the natural die for the 5. You answer with one strike, from the melee weapon you are holding
      or with your fists if there is none, and may do so any number of times in a round.

      ### Deadly Fists

      Your bare hands can kill, and your level counts towards their attack rolls.

      **Ruling:** If you have Attack Bonus as well, your level still counts only once.

      ### Pummel

      An unarmed attack becomes a flurry at one target: two strikes at level 1, three at level 2 and four at level 3.

      **Ruling:** Roll to hit for each, and stop if the target falls. The first strike that lands gets your STR and any
      other bonus to damage; the rest deal just their dice.

      ## Your extra feature

      In place of multi-classing, everyone picks up one extra feature at level 1.

      **Ruling:** Choose from this table, skipping anything your class gives you already.

      | Choice | What you get |
      | --- | --- |
      | @[cleave], @[intercept], @[counterattack] or @[deadly-fists] | That feature, as above |
      | @[ambusher] | Surprise Attack, with one die whatever your level |
      | Training in @[force-training]{Force}, @[climb-training]{Climb}, @[listen-training]{Listen}, @[search-training]{Search}, @[stealth-training]{Stealth}, @[devices-training]{Devices}, @[locks-training]{Locks} or @[steal-training]{Steal} | A 3 in 6 chance at that skill, even an expert one |
      | @[black-dabbling] or @[white-dabbling] | That school of magic. If you aren't a mage, it comes with 2 mana, a wand and one crystal. If you are, its spells cost you 1 more mana when cast from a focus |
      | @[deep-reserves] | 2 more mana; for mages only |

      ## Starting kit

      Everyone sets out with a common weapon. A mage also has a @[wand]{wand} and some 1-mana crystals: three for a
      black or white mage, two for a red.

      **Ruling:** You choose which crystals, and one of them is already in the wand. Every character also gets three
      common items and 3d6 gold pieces (GP).

      ## Locked classes

      Some classes have to be discovered in play, and nobody may take one until the GM unlocks it.

      **Ruling:** There are three: Summoner, Dragoon and Mana Engineer. The designer suggested the names, and we built
      the classes.

      ## Upgrade classes

      At level 3, a class can open the way to an upgrade, worth one or two new abilities. Your level and hit dice go no
      higher. The Warrior's upgrade is the Paladin, who learns a little white magic, and the Black Mage's is the Black
      Wizard.

      **Ruling:** All six classes have an upgrade, of our design. These too are locked until the GM opens them. An
      upgrade takes the place of your old class, and you keep everything the old one gave you.

      **Ruling:** Each brings two powers, all of them ours but the Paladin's magic. A power is used in a fight. One that
      is marked with a star takes no action.

      | Upgrade of | Powers |
      | --- | --- |
      | Warrior | A little white magic. Once a fight\*, take every attack aimed at one ally through the next round, with no roll |
      | Black Mage | Once a fight\*, your next spell takes no action. For 1 more mana\*, change your next spell's element |
      | White Mage | Once a fight\*, a white spell for one ally reaches them all, unless it revives. Once a day, one of your side who would die stands at 1 HP |
      | Red Mage | Sustain two spells. Once a fight\*, your next hit also casts a harmful spell from your focus, for its mana |
      | Thief | Once a fight\*, become concealed from anywhere, with no roll. A hit from surprise also steals |
      | Wushi | Share out your strikes among several foes. A counterattack throws its target prone |

  - name: Skills
    text: |
      Skills use a d6, and you want to roll low: your skill's number or under. Anybody can have a go at the five
      **basic** skills. The three **expert** skills belong to thieves.

      | Skill | Kind | Most people | Thief at level 1 / 2 / 3 | Time |
      | --- | --- | --- | --- | --- |
      | Force | Basic | 1 + STR | 1 + STR | A dungeon turn |
      | Climb | Basic | 1 | 3 / 4 / 5 | A dungeon turn |
      | Listen | Basic | 1 | 3 / 4 / 5 | A dungeon turn |
      | Search | Basic | 1 | 3 / 4 / 5 | A dungeon turn |
      | Stealth | Basic | 1 | 3 / 4 / 5 | No turn |
      | Devices | Expert | Not allowed | 3 / 4 / 5 | A dungeon turn |
      | Locks | Expert | Not allowed | 3 / 4 / 5 | A dungeon turn |
      | Steal | Expert | Not allowed | 3 / 4 / 5 | No turn |

      **Ruling:** A bonus or penalty moves your number, never the die, and can't take it below 0 or above 6. However
      many suitable tools you carry, they add 1 between them. Training, taken as your extra feature, gives you 3 in 6
      at any one skill.

      ## Force

      Expect to be heard. The right tool, such as a @[prybar]{prybar} or a @[smiths-hammer]{hammer}, is worth +1.

      _Example: Odo has STR 2 and carries both. He breaks the door on 4 in 6._

      ## Climb

      Don't roll if there is a rope or a ladder. Otherwise take −1 on a smooth surface or −2 on a slippery one, and +1
      for @[climbing-gear]{climbing gear}.

      ## Listen

      A door is wide enough for two characters to try at once.

      **Left to the referee:** keeping the listeners at one door to two.

      ## Search

      One roll goes over a room of middling size. Tell the GM exactly where you are looking, and you may find the thing
      without spending a roll or a turn.

      **Left to the referee:** how much a search covers, and when a good description is enough.

      ## Stealth

      Succeed and you have surprise. A group doesn't sneak as one: everybody rolls, and one of you can be spotted while
      the others stay hidden. You can't try it from inside a melee.

      **Ruling:** Success makes you concealed. That lasts until you attack or time passes. In a fight, trying takes
      your action.

      ## Devices

      Use this on traps and other mechanisms. A failed try doesn't set the trap off.

      ## Locks

      You can't try without @[lockpicks]{tools}.

      ## Steal

      You can do it even in the thick of a melee, and if you fail, nobody notices that you tried. There is no sneaking
      something out of its owner's hand, though.

      **Ruling:** In a fight it takes your action and brings you into the melee. You get one thing: what the referee has
      listed for that foe, or else something that it carries, or else its coins. Each foe can be robbed once, and what
      you took is not among its spoils.

  - name: Combat
    text: |
      ## Starting a fight

      **Ruling:** If nobody sneaked up, the GM may call for a surprise roll, which catches a side out on 2 in 6. Anyone
      surprised loses the first round.

      **Ruling:** As the fight begins, each character rolls 1d6 + DEX for initiative and each monster a plain 1d6. A
      character goes ahead of a monster with the same total.

      **Ruling:** A round stands for ten seconds, in which you get an action and a move. The system keeps count of what
      you have used, but won't stop you from doing more.

      **Ruling:** If no hero can act, nothing will wear off and no monster can hurt them, the fight waits. The battle
      screen says so, and the GM can end a condition or the fight.

      ## Where you stand

      Nobody counts squares. You are always in one of three positions: **in melee**, **at range** or **concealed**.

      **Ruling:** Positions work like this.

      - There is only ever one melee, and it starts empty, with everybody at range.
      - Spend your move to change position.
      - Attacking in melee puts both you and your target in the melee. With a reach weapon you can stay at range.
      - You can shoot or cast at anyone who isn't concealed.
      - A map is only a picture: the system never holds you to its distances.

      ## Attacking

      Roll 1d20, add your bonuses and compare the total with the target's AC. DEX is a bonus to missile attacks. STR
      won't help you hit, but it adds to melee damage.

      For damage, compare your weapon's die with your hit die and **roll whichever is smaller**. The weapon's properties
      work for you either way.

      _Example: a wood axe is a d8 weapon. A warrior with STR 1 deals 1d8 + 1 with it, and a thief with STR 1 deals
      1d6 + 1._

      **Ruling:** No ability adds to the damage of anything shot or thrown. An @[unarmed]{unarmed} blow deals 1d4 + STR,
      and can't kill unless you have Deadly Fists.

      **Ruling:** You attack _from surprise_ when you are concealed or invisible, or when your target is surprised or
      asleep.

      **Ruling:** Nobody who is asleep, paralysed, surprised or fallen can react: no intercept, counterattack, riposte, parry or
      interrupt.

      ## Other actions

      **Ruling:** Each of these takes your action.

      | Action | What it does |
      | --- | --- |
      | Defend | You have +2 AC, and +2 to saves and magic defense, until your next turn. If you defend early, it lasts until you next act |
      | Study | On a successful INT check, the party learns that kind of monster's weaknesses, resistances, immunities and rough health for good |
      | Something else | Say what you try, and roll the check or skill that fits. The referee says what comes of it |

      **Ruling:** The party's monster book also remembers any weakness, resistance or immunity that a hit shows.

      ## Types of damage

      **Ruling:** Damage is physical, fire, ice, lightning, acid, radiance, shadow, slime or psychic. When a hit mixes
      types, take each through these steps by itself:

      1. Halve it if this was a miss that still deals half.
      2. Double it for a weakness, or halve it for a resistance. An immunity cancels it.
      3. Subtract any flat reduction.

      _Example: an ignited cudgel deals 5 physical and 3 fire to a monster that resists physical damage and is weak to
      fire. The monster loses 2 + 6 = 8 HP._

      ## Running away

      **Ruling:** If you are at range, you simply get away. To escape from the melee you must pass a DEX save.

      **Ruling:** If you retreat from an encounter and come back, you face only its survivors. They keep their wounds.

      ## Falling

      **Ruling:** Your HP can't go below 0. A monster that gets there is defeated. A character or retainer makes a CON
      save, an idea we borrow from the designer's other house rules. It makes no difference how you got to 0. Only the GM
      can end your fall without healing, and you then get up with 1 HP.

      | What happens | Result |
      | --- | --- |
      | You pass the save | You are unconscious, and come round with 1 HP a dungeon turn later |
      | You fail it | You die |
      | The damage was non-lethal | You are unconscious, with no save needed |
      | You take lethal damage while at 0 HP | Save again |
      | You are healed while unconscious | You wake up |
      | You are healed while dead | Nothing |

      ## Carrying

      Every focus you carry is an encumbering item. Crystals never are.

      **Ruling:** You can manage 10 + STR encumbering items. For each beyond that, take −1 on attacks and on checks and
      saves with STR, DEX or CON. Coins weigh nothing, and nobody keeps track of ammunition.

  - name: Weapons
    text: |
      Any of these common weapons costs 1 GP. With only three levels to gain, much of your growth comes from finding or
      buying something better.

      | Weapon | Die | Properties |
      | --- | --- | --- |
      | @[bamboo-pole] | d6 | Reach |
      | @[cudgel] | d6 | None |
      | @[hunting-bow] | d8 | Ranged, two-handed. Stringing it takes a round |
      | @[knife] | d6 | Throwable |
      | @[quarterstaff] | d6 | Two-handed, parry against melee |
      | @[scythe] | d8 | Two-handed, unreliable-1 |
      | @[sling] | d6 | Ranged. Only d4 with makeshift shot |
      | @[smiths-hammer] | d6 | +1 to Force |
      | @[wood-axe] | d8 | Two-handed, unbalanced-1 |
      | @[wooden-sword] | d6 | Quickdraw, riposte |
      | @[crossbow] _(ruling)_ | _(ruling)_ d6 | _(ruling)_ Ranged, two-handed |

      ## Properties

      | Property | What it does |
      | --- | --- |
      | Parry | _(ruling)_ When a melee attack hits you, pass a DEX save and it misses after all. You get one try per fight, made on the first hit unless you turn that off |
      | Quickdraw | _(ruling)_ You can draw it and attack in the same turn |
      | Ranged | Its attacks are missile attacks |
      | Reach | _(ruling)_ You can hit someone in the melee while you stay at range |
      | Riposte | Gives you the wushi's Counterattack. _(ruling)_ You must be holding it, and it works once a round. If you have both, one miss still earns one answer |
      | Throwable | _(ruling)_ You may throw it as a missile. It is then out of use until you spend an action readying it, or the fight ends |
      | Two-handed | _(ruling)_ It fills both hands. You can still use a focus, which need only be carried |
      | Unbalanced-N | If your attack die shows N or less, you have −2 AC until your next turn |
      | Unreliable-N | _(ruling)_ If your attack die shows N or less, you miss and the weapon stops working. Spend an action to put it right, or wait for the fight to end |

      ## What is in your hands

      **Ruling:** You can hold one two-handed weapon or two one-handed ones. You enter a fight with whatever you used
      last, or with the first weapon on your list if you have never used any.

      **Ruling:** In a fight, it costs your action to ready a weapon that lacks quickdraw; stringing a bow is that same
      action. At other times, just attack and the weapon is readied for you.

      ## Something to hope for

      The rare @[echo-of-fitzwalter] shows what a better weapon can be. This light crossbow needs no extra round to
      load, has +1 to hit and deals 1d6 magical damage. Every shot that wounds raises the damage of those after it by
      1, to a limit of +6, so after three such shots you roll 1d6 + 3. It starts from nothing again once the fight is
      over.

  - name: Conditions
    text: |
      **Ruling:** These are the general conditions.

      | Condition | While you have it |
      | --- | --- |
      | Afraid | You must flee, and can neither attack nor cast |
      | Asleep | You can't act or react, and attacks on you are from surprise. Any damage wakes you |
      | Bleeding | You take 1 damage each round. Any healing ends it |
      | Blinded | Your attacks are at −4 |
      | Confused | Your targets are picked at random |
      | Flying | You stay out of the melee unless you attack |
      | Invisible | Attacks on you are at −4, and yours are from surprise |
      | Poisoned | All your d20 rolls are at −2 |
      | Prone | Your AC and attacks are at −2 until you spend a move getting up. If you were flying, you are grounded |
      | Silenced | You can't cast |
      | Surprised | You miss round 1 and can't react, and attacks on you are from surprise |
      | Unconscious | You are out of action and can't react. See Falling, under Combat |

      A few more come from particular spells and weapons.

      | Condition | Comes from | While you have it |
      | --- | --- | --- |
      | Charmed | @[charm] | Your reaction is one step friendlier |
      | Chilled | Ice spells, such as @[frost] | Physical actions on your next turn are at −1 |
      | Paralysed | Some monsters | _(ruling)_ You can't act or react, and damage doesn't end it |
      | Slowed | @[slow] | _(ruling)_ You lose your turn in odd-numbered rounds |
      | Unbalanced | An unbalanced weapon | Your AC is at −2 until your next turn |
      | Weakened | @[weakness] | _(ruling)_ Your weapon damage is halved |

      **Ruling:** A _physical action_ means an attack, or a check with STR, DEX or CON.

      ## Stacking and duration

      **Ruling:** A second dose of the same condition or spell adds nothing to the first.

      **Ruling:** When an effect lasts a number of rounds, the current round is free: start counting with the next. No
      timed effect outlasts the fight.

      _Example: a two-round effect that lands in round 3 wears off at the end of round 5._

  - name: Monsters
    text: |
      A monster doesn't roll to resist your spells. Its **magic defense** is a set number, which is 10 if its entry
      gives no other.

      **Ruling:** The rest of a monster's entry reads as follows.

      | Entry | Meaning |
      | --- | --- |
      | Hit dice | That many d8s, plus any modifier, give its HP. Each token rolls for itself as it is placed. The monster also adds its hit dice, up to +10, to attacks, saves and spell checks |
      | AC and attacks | What you need to hit it, and how it hits back |
      | Morale | Its chance in 6 of standing firm |
      | Weaknesses | It takes double from these damage types |
      | Resistances | It takes half from these |
      | Immunities | It takes nothing from these. Any of the three lists may include "non-magical" |
      | Size and number appearing | How big it is, and how many turn up together |
      | Tags | Undead, flying, shadow or sentient |
      | Spells | It needs neither crystals nor mana to cast them |

      **Ruling:** A monster that has a spell and no attack always uses its spell.

      ## Bosses

      **Ruling:** A monster may follow a _pattern_, one step a turn. A step that it spends waiting can be a _wind-up_, and
      the right kind of damage then costs it the next one.

      **Ruling:** A _phase_ begins when a boss first falls to a set share of its hit points. It changes its ways or its
      whole form, and can't be beaten while a phase is still to come. If the last one heals nothing, it hangs on with
      1 HP. A boss never checks morale, and gives the XP of all its forms when the last falls. Each form fights only
      with its own weapons.

      ## Morale

      **Ruling:** A side's nerve is tested twice: at its first loss, and when half of it is down. One d6 is rolled for
      them all, and each monster whose morale is lower than the roll breaks. The GM chooses whether those run or give
      up. One that tries to run and can't get away stays afraid.

      _Example: bandits with morale 2 follow a chief with morale 5. The die shows 4, so the chief is the only one still
      willing to fight._

      **Ruling:** A monster brought in from a game that rates morale from 2 to 12 converts like this.

      | Its rating | 2–4 | 5 | 6–7 | 8, or none | 9–11 | 12 |
      | --- | --- | --- | --- | --- | --- | --- |
      | Chance in 6 | 1 | 2 | 3 | 4 | 5 | 6 |

  - name: Magic
    text: |
      Spells live in crystals. To cast one you need two things: its crystal, and a knowledge of its school, **black**
      or **white**. Without the stone, the greatest mage can do nothing.

      ## Two ways to cast

      | The crystal is | You pay | Afterwards the crystal is |
      | --- | --- | --- |
      | Loose | Nothing | Burnt out |
      | Set in a focus | The spell's mana | Ready to use again |

      An ordinary focus, whether @[wand]{wand} or staff, has room for one crystal. A finer one may hold more, as the
      @[ash-staff] does, or improve what you cast through it, as the @[ember-wand] does for fire.

      Plan before you leave town, because that is the only place where crystals go into a focus or come out. While
      there you can swap as many as you please and still have your town turn free.

      **Ruling:** The GM can move crystals anywhere. Out of town you can't give away a set crystal by itself, but you
      can hand over the whole focus.

      **Ruling:** If you are a mage who borrowed a second school as your extra feature, you pay its extra 1 mana only
      when casting from a focus. Loose crystals are still free.

      ## Mana

      You wake from a night's sleep with full mana. A @[mana-potion]{potion}, or the right spell, gives back a little
      in between.

      Some effects give **temporary mana**, which has its own count. Whatever is left of it is lost at the end of the
      fight, or when a dungeon turn goes by.

      **Ruling:** Temporary mana is used up before your own.

      **Ruling:** If you use a potion without choosing a target, you drink it yourself.

      ## Spell checks

      A hostile spell has to get through. Roll **1d20 + level + INT** against the target's magic defense. A monster's
      is a fixed number. A character rolls for it on the spot, with a WIS save: 1d20 + level + WIS. However many
      targets there are, you roll one check and it stands against each of them.

      Roll the spell's damage dice in full, whatever your hit die, and add your INT a single time.

      **Ruling:** One damage roll also serves for all the targets.

      _Example: Tam, level 2 with INT 3, casts Blaze. He rolls 4 + 5 = 9, just short of magic defense 10. The damage
      comes to 8 + 3 = 11, and since Blaze deals half on a miss, the monster takes 5._

      The designer's later list of white spells bases their checks and damage on WIS.

      **Ruling:** Both schools use INT unless the GM turns on _White magic uses WIS_ in **Choose rule sets**.
      Either way, healing
      adds WIS.

      ## Sustained spells

      A sustained spell goes on working for no more mana, but you can only keep one going. Begin a second and the first
      stops; so it does if you are knocked unconscious. You can cast spells of other kinds freely in the meantime.

      _Example: Pia is sustaining Barrier. It stays up while she casts Cure, but drops when she casts Light._

      **Ruling:** It also stops if you die, sleep or choose to let it go, or once it is affecting nobody. Everyone it
      touched loses its effects together.

      ## Other properties

      | Property | What it means |
      | --- | --- |
      | Allies | It reaches all your allies in range |
      | Area | It catches a whole melee, your friends included. _(ruling)_ The system suggests everyone in the melee, or all foes if the melee is empty, and you may change that list |
      | Chain | Each hit lets you roll a fresh check against someone else in the same melee. The first miss ends it. _(ruling)_ It jumps only to enemies, and never to the same one twice |
      | Half | Even a miss deals half the damage |
      | Ice | Whether or not you hit, the target's physical actions are at −1 on its next turn |
      | Interrupt | You may cast it when it isn't your turn, once in a round |

      **Left to the referee:** what the elements do to the scenery. Fire sets light to things that burn, ice freezes
      liquids and lightning can power a device. Something eaten by acid is easier to Force, by +2.

      ## Other effects

      Spells and items of the referee's own may do more than the bundled ones.

      **Ruling:** A spell adds INT to its first damage and WIS to its first healing, however many it has. Effects that
      allow the same save share one roll.

      **Ruling:** A _drain_ heals its user by the hit points that the target really lost.

      **Ruling:** Damage or healing _each round_ comes at the end of this round and of each one after, as many times as it
      has rounds. Outside a fight it all comes at once.

      **Ruling:** A spell that a weapon casts on a hit costs nothing, adds no ability and spares its wielder's side.

      **Ruling:** Gaining _immunity_ to a condition also ends it. An item's _uses a day_ return after a night's sleep, or
      once a day has passed.

      ## Interrupts

      **Ruling:** The game doesn't pause to ask whether you want to interrupt. Either arm the spell in advance, or play
      it on the chat card you want to answer. A card stays open to this until its target next acts.

      **Ruling:** An armed @[absorb] watches over your whole side, and you pay only when it goes off. If you play it on
      a card instead, it gives back what that card took.

      ## Copying crystals

      A mage with access to a crystal can make another like it. The work fills a town turn and costs 50 GP for each
      point of the spell's mana, though special components can be used in place of money.

      **Ruling:** You have access if anyone in the party is carrying the crystal. Each raw meteor crystal you supply
      covers 50 GP. The copy is yours immediately, and counts as your task for the current town turn.

      **Ruling:** Crystals list at 100 GP for each point of mana, and a copy never lists for more.

  - name: Spells
    text: |
      These tables are a reminder; open a spell for all its details. Damage adds your INT and healing your WIS. Words
      such as _half_ and _sustain_ are explained under Magic.

      The designer named all twenty 1-mana spells, along with Fly, Inferno, Invisibility and Leech.

      **Ruling:** We made up the other sixteen, so that each school has five spells at 2 mana and five at 3.

      ## Black magic

      | Spell | Mana | In brief |
      | --- | --- | --- |
      | @[blaze] | 1 | 2d6 fire; half |
      | @[charm] | 1 | Sustain. A foe you hit reacts one step better. Break it off as an interrupt to deal 2d6 psychic |
      | @[chill] | 1 | Sustain, on a weapon. _(ruling)_ It turns magical, with +1d6 ice |
      | @[darkness] | 1 | Sustain. _(ruling)_ Area; blinds whoever it hits |
      | @[electrify] | 1 | Sustain, on a weapon. _(ruling)_ It turns magical, with +1d6 lightning |
      | @[frost] | 1 | Ice; half. _(ruling)_ Deals 1d8 |
      | @[ignite] | 1 | _(ruling)_ Sustain, on a weapon. It turns magical, with +1d6 fire |
      | @[shock] | 1 | Lightning; half. _(ruling)_ Deals 1d6; chain |
      | @[slow] | 1 | _(ruling)_ Sustain. A foe you hit loses the odd-numbered rounds |
      | @[weakness] | 1 | Sustain. _(ruling)_ Halves the weapon damage of a foe you hit |
      | @[corrode] | _(ruling)_ 2 | _(ruling)_ 2d6 acid; half. A hit gives −2 AC for the fight |
      | @[fly] | _(ruling)_ 2 | Sustain. _(ruling)_ You or an ally flies |
      | @[invisibility] | _(ruling)_ 2 | Sustain. _(ruling)_ You or an ally is invisible, until the first attack |
      | @[leech] | _(ruling)_ 2 | Wins back mana. _(ruling)_ 1d6 shadow, and 1d4 temporary mana the first time it hits each enemy in a fight |
      | @[slumber] | _(ruling)_ 2 | _(ruling)_ A foe you hit sleeps for 2 rounds |
      | @[crater-fumes] | _(ruling)_ 3 | _(ruling)_ 1d8 slime to all foes; half. A hit poisons |
      | @[delirium] | _(ruling)_ 3 | _(ruling)_ All foes you hit are confused for 2 rounds |
      | @[falling-star] | _(ruling)_ 3 | _(ruling)_ 4d6 physical; half. A hit knocks prone |
      | @[inferno] | _(ruling)_ 3 | 3d6; area. _(ruling)_ Fire; half |
      | @[whiteout] | _(ruling)_ 3 | _(ruling)_ 2d6 to all foes; ice; half |

      ## White magic

      | Spell | Mana | In brief |
      | --- | --- | --- |
      | @[absorb] | 1 | Interrupt an elemental spell that has one target. Win a spell check against its caster's, and its damage is cancelled while you gain 1 temporary mana |
      | @[barrier] | 1 | Sustain. Roll a spell check against the attack roll of each missile at your ward to turn it aside; this isn't an interrupt. Boulders get through |
      | @[courage] | 1 | Allies; sustain. Banishes fear, with +2 to saves against it and +2 to morale |
      | @[cure] | 1 | Heals one hit die, or deals 2d6 to the undead (half). _(ruling)_ The hit die is the patient's |
      | @[endure] | 1 | Sustain. Pick an element: +1 to saves against it. _(ruling)_ Its damage is cut by your WIS, or by 1 if that is more |
      | @[gust] | 1 | _(ruling)_ Knocks a foe prone, even out of the air |
      | @[light] | 1 | _(ruling)_ Sustain. Its bearer sheds light |
      | @[repel] | 1 | _(ruling)_ Undead you hit are afraid for 3 rounds |
      | @[restore] | 1 | _(ruling)_ Lifts one harmful condition |
      | @[seal] | 1 | _(ruling)_ Sustain. Silences a foe you hit |
      | @[gentle-rain] | _(ruling)_ 2 | _(ruling)_ Allies. Heals 1d4 |
      | @[glass-mantle] | _(ruling)_ 2 | _(ruling)_ Sustain. +4 AC for you or an ally |
      | @[good-omen] | _(ruling)_ 2 | _(ruling)_ Allies; sustain. +1 to attacks, checks and saves |
      | @[lifeline] | _(ruling)_ 2 | _(ruling)_ Interrupt. Heals one hit die |
      | @[noon-spear] | _(ruling)_ 2 | _(ruling)_ 2d6 radiance; half. A hit blinds for 1 round |
      | @[battle-hymn] | _(ruling)_ 3 | _(ruling)_ Allies; sustain. +2 to attacks and weapon damage |
      | @[daybreak] | _(ruling)_ 3 | _(ruling)_ 2d6 radiance to all foes; half |
      | @[haven] | _(ruling)_ 3 | _(ruling)_ Allies; sustain. +2 to AC and magic defense |
      | @[revive] | _(ruling)_ 3 | _(ruling)_ Brings back the newly dead, healed by one hit die |
      | @[second-spring] | _(ruling)_ 3 | _(ruling)_ Heals three hit dice and lifts every harmful condition |

      **Ruling:** Someone is _newly dead_ only until time moves on by a dungeon turn or more.

  - name: Summons
    text: |
      Some crystals hold no spell. A **nexus** is tied to a single being with a name of its own, its _entity_, and lets
      you call that being to your side. @[cindrel] and @[hrim] are two to look at.

      ## Calling an entity

      The call costs 1 mana, and the entity wants 1 more at the end of every combat round. If it isn't paid, it leaves.

      **Ruling:** Calling takes your action, and works only with a nexus set in a focus or a socket; a nexus never
      burns out. Under crystal magic, knowing either school is enough. You can have only one entity present, but may
      sustain a spell alongside it.

      **Ruling:** The mana is taken from you each round until you dismiss the entity. It also goes when you fall or the
      fight finishes. Called outside a fight, it stays for a single task.

      ## What it does

      An entity has a will of its own. Each round its **action die** decides what kind of thing it does, and you decide
      the rest, including whom it does it to. Unless the GM has given it a different die or different faces, use this:

      | d6 | Action | Effect |
      | --- | --- | --- |
      | 1–3 | Attack | _(ruling)_ It makes all the attacks of the monster it is based on. They are magical |
      | 4–5 | Elemental | _(ruling)_ It makes a spell check against one target, dealing 3d6 of its aspect, or half on a miss |
      | 6 | Special | It uses its own special attack. _(ruling)_ This is never sustained |

      To skip the roll and name the action yourself, give up your own action to **command** it. Be careful what you ask
      for: an entity ordered to use its special leaves afterwards, whereas one that rolled it remains.

      **Ruling:** Its turn comes directly after yours, including in the round you call it. Damage of its own aspect
      can't hurt it.

      ## Its dice are its life

      Whenever the entity arrives, roll all the hit dice it has left, and don't add them up. Each die is a separate pool
      of hit points. You put every hit on one die of your choice. If that takes the die to 0 or below, the die is gone,
      but none of the damage spills over.

      _Example: your entity has dice showing 8, 6 and 2, and is hit for 5. You could turn the 8 into a 3 or the 6 into
      a 1. Or give up the 2 and keep the others whole._

      Dismissing the entity and calling it again won't bring lost dice back. Only a town turn does.

      **Ruling:** To keep the fight moving, the system picks a die for you: the lowest that can take the hit and
      survive, or the very lowest if none can. You can shift the hit to another die from the chat card, until the entity
      next acts or takes another hit. An entity that loses its last die leaves, and can't be called while it has none.

      Healing can't add to a die or replace a lost one. It lets you reroll some of those still there.

      **Ruling:** Reroll one for each die the healing would have used, and always at least one, starting with the
      lowest. You keep the new numbers even when they are worse.

      ## Making a nexus

      When a nexus turns up, the GM builds its entity:

      1. Draw a monster with at least 6 hit dice. It is then struck from the list, so no other nexus in this world will
         draw it.
      2. Roll its **aspect** on the table below.
      3. Name it, invent its special attack and settle its action die.

      | d6 | 1 | 2 | 3 | 4 | 5 | 6 |
      | --- | --- | --- | --- | --- | --- | --- |
      | Aspect | Fire | Ice | Lightning | Radiance | Shadow | Slime |

      **Ruling:** The list is made of all monsters big enough, from both the bestiary and your world, and the GM can
      restore it. The entity gets the monster's hit dice without their modifier.

      **Ruling:** No mage can copy a nexus. It counts as rare goods, with a list price of 1,000 GP.

  - name: Time
    text: |
      The game keeps four clocks, for four kinds of play.

      | Unit | Length | What it brings |
      | --- | --- | --- |
      | Combat round | _(ruling)_ Ten seconds | A turn for everyone in the fight |
      | Dungeon turn | _(ruling)_ Ten minutes | Temporary mana fades. _(ruling)_ One encounter check |
      | Travel turn | _(ruling)_ A day | _(ruling)_ One encounter check |
      | Town turn | About a week | Shops change their stock, upkeep falls due and entities regain their dice. _(ruling)_ Everyone returns to full HP and mana, and each character has time for one task that takes a whole turn |

      **Ruling:** The clock moves only when the GM moves it, or the party takes rooms at an inn. An encounter check finds
      something on 1 in 6, unless the place or the road has other odds, and players don't see the roll.

      ## The party

      **Ruling:** All of a world's characters belong to the party, apart from any the GM has benched.

      **Ruling:** The party is either in town or exploring in the field, and begins the game in town. The GM can switch
      between the two. So does the clock: a dungeon or travel turn takes you into the field, and a town turn brings you
      back.

      ## Torches

      **Ruling:** One @[torch]{torch} burns for six dungeon turns. In the dark, each dungeon turn lights a fresh one if
      you need it, unless somebody is shedding light. Roads and open wilds aren't dark.

      ## Sleep

      A night's sleep refills your mana.

      **Ruling:** It also heals you by one roll of your hit die + CON. Away from town, or outside the inn of a town that has one, each sleeper eats a
      @[ration]{ration}, whether the whole party camps or one character sleeps alone, and anyone who goes hungry doesn't
      heal. The party's night in the field brings three encounter checks.

      **Ruling:** You eat before the night passes, starting with the food that will spoil soonest.

      ## Travel

      **Ruling:** The party is in one place: a town, a dungeon or a stretch of wilds. Roads join places, and are measured in
      days. Each day on a road includes a night's sleep, with its ration, and brings one encounter check. The party stops
      on the day that it meets something, and may then go on or turn back.

  - name: Towns
    text: |
      ## Buying

      | Goods | Usual price | Can you get them? |
      | --- | --- | --- |
      | Common | 1 GP | Always |
      | Uncommon | Around 50 GP | A few at a time, changing from week to week |
      | Rare | Much more | With luck |
      | Special | Varies | Where the right person lives, such as a herbalist with 1d6 potions always on the shelf |

      Even common goods can be bought up. Take more than six of the same thing in one purchase, and on 1 in 6 there are
      no more until the next town turn. Some towns draw the line at a number other than six.

      **Ruling:** You still get everything you asked for that time. Common goods never run short in any other way.

      **Ruling:** A @[wand]{wand} (50 GP) and 1-mana crystals are uncommon. Stronger crystals are rare.

      ## Selling

      A town pays half of list price, and puts what you sold on its shelves. So it buys only when it has an empty
      **slot** for goods of that rarity. Its slots equal the highest roll of its stock dice. _Example: a town that
      stocks 1d6 uncommon items has six uncommon slots. With four filled, it will take two more things from you._

      **Ruling:** Slots are counted like this.

      - A small town has a single slot for rare goods.
      - Three of the same item fill three slots.
      - Special goods that you sell are treated as rare.
      - Common goods take no slot, and neither does a resident's own special stock.

      **Ruling:** A focus is sold empty, without its crystals.

      **Ruling:** The smallest coin is the silver, worth 0.1 GP. What you pay rounds up to a silver. What you are paid
      rounds down to one, unit by unit.

      ## How the shelves change

      A town you have never visited has 1d6 uncommon items, picked at random, and on 1 in 6 a random rare one as well.
      The GM may start over like this if you have been gone a long time.

      After that, every town turn does four things to the town you are in:

      1. Other customers buy each uncommon item on 1 in 6.
      2. The town rolls 1d6. If it has fewer uncommon items than that, random ones arrive to make up the difference. If
         it has more, it keeps them.
      3. Other customers buy a rare item on 1 in 6.
      4. If that leaves nothing rare, something rare arrives on 1 in 6.

      A bigger place uses bigger dice: a city might stock 2d6 uncommon items and 1d3 rare.

      **Ruling:** A town with dice for its rare goods tops them up as in step 2. Special stock is rolled anew every town
      turn.

      ## The inn and the temple

      **Ruling:** A town may have either. These are the usual prices, and the GM may set others.

      | Service | Price | What you get |
      | --- | --- | --- |
      | A night at the inn | 1 GP each | A night's sleep with no ration |
      | A cure | 10 GP | One harmful condition ends |
      | A raising | 200 GP a level, and 200 GP at level 0 | Someone dead returns with 1 HP, unless two town turns have passed |

      **Ruling:** A raising is paid for from the party's purse, then from the dead hero's own gold, and then by whoever
      asks for it.

      ## People for hire

      Would-be retainers come and go just as goods do. Most are level 0.

      **Ruling:** A town offers 1d3 of them, asking 1 GP in upkeep. On 1 in 6, a candidate has a class and is level 1,
      and asks 5 GP.

  - name: Retainers
    text: |
      A retainer is hired help that you run alongside your own character. You can lead **1 + CHA** of them. Hire more
      than that and the GM runs the extras, who have no loyalty score.

      **Ruling:** You can hire a town's recruits, and any retainer that the GM offers by letting you observe their sheet.

      At level 0, a retainer is little more than a name: 1d6 HP, AC 10, room for 10 items, a loyalty score and a wage,
      called _upkeep_. No retainer has abilities.

      **Ruling:** Use 0 whenever a rule asks for a retainer's ability, and 10 for their magic defense. A retainer with a
      class takes its hit die, AC and features, but gets neither a starting kit nor an extra feature.

      ## Upkeep

      **Ruling:** You pay when you hire, and again every town turn: 1 GP at level 0, or 5 GP for someone with a class.
      The coins move from your purse to theirs.

      If a town turn goes by unpaid, roll loyalty. On a failure the retainer quits. On a success they stay, with 1 less
      loyalty.

      ## Loyalty

      Loyalty is a chance in 6, written as a number from 1 to 6. A new hire has **1 + your CHA**. Every successful
      adventure together raises it by 1, though that can't take it past 5. Should it ever fall to 0, the retainer quits.

      Roll loyalty when you order a retainer into danger. If the roll fails, they won't do it.

      **Left to the referee:** lowering loyalty when such an order turns out badly. The usual loss is 1.

      **Ruling:** A bonus to morale, such as that from @[courage], also counts on loyalty checks.

      **Ruling:** A retainer who quits isn't deleted. They just stop working for you.

      _Example: with CHA 2 you can lead three retainers, and each starts at loyalty 3. After one good adventure, they
      obey a risky order on 4 in 6._

      ## Gaining levels

      Your retainers trail you by one level. So when you reach level 2, they reach level 1 and take up a class. It can
      be any class, but one that isn't yours needs the GM's consent. Someone you hire who is further behind catches up
      by a level after each game session, until they are one short of you.

      **Ruling:** The system gives them your class, which the GM may swap. They roll the new hit die, and keep their old
      HP if that was better. A hire whose level is already as high as it should be, or higher, stays there until you
      pull ahead.

      ## Stepping up

      If your character dies, you needn't sit out: take over a retainer on the spot. If the death proves final, you can
      promote a retainer to be your new character. Give them an ability array, and forget their loyalty and upkeep. The
      other retainers now work for them, with loyalty reset to that of new hires.

      **Ruling:** Someone promoted from level 0 chooses a class and rises to level 1. Whatever their level, they pick an
      extra feature and get the XP that the level requires. If they inherit more retainers than they can lead, the GM
      runs the rest.

  - name: Treasure and experience
    text: |
      ## After a fight

      **Ruling:** Once no monster is left in the fight, or the GM ends it, the system gathers the spoils from those you
      beat. Their coins go into the party's purse and their goods into the party's stash. Each monster pays once in its
      life, even if its token has been tidied away. Undoing the blow that beat it takes the payment back.

      **Ruling:** A monster that fled or surrendered is worth its full XP. One that fled keeps its loot.

      **Ruling:** It also sets experience points (XP) aside, for the GM to award.

      | For | XP |
      | --- | --- |
      | Each hit die of monster defeated | 100 |
      | A monster of less than one hit die | 50 |
      | Each GP found, as coins or valuables | 1 |

      **Ruling:** Coins count whether they were rolled, carried, stolen, in a chest or a quest's reward. What the party
      gave a monster and takes back doesn't count, and nor does anything that is sold or typed into a purse.

      ## Getting past without a fight

      **Ruling:** An encounter pays once, whether you win it or settle it some other way. Settling pays its treasure and
      the XP that the GM set for it. That XP grows with any extra foes, and shrinks by those you have already beaten.

      ## Chests

      **Ruling:** A chest opens once. A lock yields to its key, Locks or Force. A trap springs as the lid lifts, on the
      opener or on everyone, and allows a save. Search finds it beforehand, and Devices then disarms it. You
      don't see the Search roll.

      ## Valuables and key items

      **Ruling:** A **valuable**, such as a gem, sells at its full price in any town, and takes no slot there. A **key item**
      weighs nothing, and can't be sold or used up unless the GM allows it.

      ## Quests

      **Ruling:** A quest pays its reward once, when the GM says that it is complete. It may unlock a class.

      ## Stories

      **Ruling:** When a story asks everyone to roll, the party succeeds if at least half of those who can try do. A toll or a
      price comes from the purse and the stash first, and then from the heroes.

      ## Awarding experience

      **Ruling:** XP comes only when the GM gives it. We suggest 100 for every hit die you defeat and 1 for every GP you
      get back to town. An award is split evenly among the living characters.

      _Example: four characters beat three monsters of 2 hit dice each, and find 40 GP. That makes 640 XP, or 160
      apiece._

      ## Levels

      **Ruling:** You level up at these totals, or whenever the GM chooses to set your level.

      | Level | XP |
      | --- | --- |
      | 1 | 0 |
      | 2 | 2,000 |
      | 3 | 4,000 |

      Level 3 is the top. From there you grow through better weapons and foci, new crystals and perhaps an upgrade
      class.
