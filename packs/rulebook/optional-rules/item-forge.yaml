name: The Item Forge
pages:
  - name: Building an item
    text: |
      _Optional rules from Radiant Fantasia ([radiantfantasia.blogspot.com](https://radiantfantasia.blogspot.com)).
      The GM turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      The GM assembles a weapon, armour, food or equipment out of **qualities**. Total their prices for its cost,
      which is never below 1, and their complexities for the difficulty of @[crafting]{crafting} it. A weapon costing
      100 or more may be too strong.

      **Ruling:** A zenny is a GP. What you forge is an ordinary item, to use, sell or list in a town's tables.

      ## Weapons

      A weapon is melee, ranged, natural or siege, and has a type, such as axe or ballista. It must deal bludgeoning,
      piercing or slashing damage. It starts with reach 1, one target (or a line or group), short range (medium if
      ranged), weight 6 (10,000 for siege), and 5 each of **hardness**, which comes off damage to it, and
      **durability**, its hit points. Less weight or range costs nothing, and the GM picks the rarity. Food and
      equipment have 1 hardness and durability, and food is always used up.

      **Ruling:** The three kinds are all physical damage. A weapon of several kinds is resisted only if all of them
      are.

      Ranged weapons use DEX, and natural and siege weapons the better of STR and DEX. **Ruling:** That choice is the
      ability added to melee damage. Only missiles add one to hit.

      **Ruling:** Critical hits need Keen. A weapon that outdoes the common ones is uncommon or rarer, and costs at
      least 50 GP in town.

      | Size | Power | Cost, hardness, durability | Weight |
      | --- | --- | --- | --- |
      | Tiny | 1 | × ½ | × 1/10 |
      | Small | 2 | × 1 | × ½ |
      | Medium | 3 | × 1 | × 1 |
      | Large | 4 | × 2 | × 2 |
      | Huge | 5 | × 4 | × 5 |
      | Gargantuan | 6 | × 8 | × 8 |
      | Colossal | 7 _(ruling)_ | × 16 | × 12 |

      **Ruling:** Power 2 or less rolls a d4, 3 a d6, 4 a d8, 5 a d10, and more a d12, capped by your hit die as
      usual. Anything of weight 1 or more encumbers.

      Characters are medium. A smaller weapon is **light**: it takes one hand, and may use DEX for STR. A large one is
      **heavy**: two hands, and −1 to attacks. Anything bigger needs the Gigantic Weapon feature, and has −2.
      **Ruling:** Siege and natural weapons ignore these penalties.
  - name: Qualities
    text: |
      A quality marked † has ranks, and its figures are for each rank.

      | Quality | Price | Complexity | Effect |
      | --- | --- | --- | --- |
      | Balanced | 5 | 2 | It is light, and a second hand adds nothing. |
      | Blade, Blunt | 1 | 1 | Slashing, bludgeoning |
      | Bomb | 1 | 2 | Thrown once, usually at a group |
      | Cavalry | 20 | 5 | A rider deals double damage, and needs only one hand. |
      | Concealable | 1 | 1 | +1 to hide it |
      | Hazard | −10 | 0 | On the lowest roll _(ruling: a natural 1)_ you take a critical hit, with no defence. |
      | Hook † | 10 | 1 | +1 to disarm _(ruling: a STR check)_ |
      | Hurl | 10 | 0 | Long range, for a ranged weapon |
      | Team † | −3 | 0 | One more crew, for a siege weapon |

      **Ruling:** Team needs as many standing allies as it has ranks.

      **Ruling:** The source gives no figures for the rest. Ours are fitted to its samples, such as the @[katana] and
      the @[cuirass].

      | Quality | Price | Complexity | Effect |
      | --- | --- | --- | --- |
      | Pointed | 1 | 1 | Piercing |
      | Thrown | 5 | 2 | Can be thrown to medium range |
      | Weapon Damage † | 5 | 1 | +1 power |
      | Extend † | 1 | 1 | +1 reach |
      | Penetration | 10 | 3 | Ignores resistance to one of the three kinds |
      | Keen † | 10 | 0 | One more of the top natural rolls doubles the damage dice. |
      | Double | 5 | 5 | Two strikes, at −2 each |
      | Deflection † | 10 | 1 | +1 defense, under @[armour-counts] |
      | Durable † | 5 | 2 | +5 hardness and durability |
      | Cover | 12 | 6 | Total cover for your whole turn's effort, under @[armour-counts] |
      | Padded, Curved | 15 | 4 | 1 less bludgeoning, piercing damage |
      | Plated | 15 | 5 | 1 less slashing damage |
      | Cumber † | −3 | 0 | Armour caps DEX at 8 − rank. |
      | Hinder † | −2 | 0 | Armour gives −1 to Climb and Stealth. |
      | Weighted † | −2 | 0 | Armour weighs 2. |
      | Weather † | 1 | 0 | +1 to saves against heat or cold |
      | Yummy † | 1 | 1 | One meal point |
      | Miracle † | 30 | 6 | Heals 5 |
      | Preserved † | 1 | 1 | Keeps 7 days on top of the usual 3 |
      | Consumable | −4 | 0 | Used up |
      | Cure | 10 | 3 | Ends one chosen condition |
      | Talent † | 5 | 1 | +1 to one chosen check |
      | Space † | 1 | 1 | Holds one unit of weight, which counts half |
      | Rope † | 10 | 3 | 60 m of rope |

      **Ruling:** A meal point is one night's ration, and food spoils once its days have passed. **Use** eats one
      meal. Every 12 of Space
      carries one more item. Damage of no stated kind is lessened only by Padded, Curved and Plated together.
  - name: Using the forge
    text: |
      Open **GM tools** > **The item forge**, choose a class and qualities, and press **Create the item**. To change a
      forged item, choose **Open in the forge** on it, and then **Save over the item**.

      **Ruling:** Hook, Concealable and a Talent for an ability are tick boxes: Shift-click the check, and tick the
      item when it applies.

      The GM decides what disarming or hiding an item achieves, and how far a rope reaches.
