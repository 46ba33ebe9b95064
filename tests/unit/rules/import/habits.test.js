// The ways in which real books are written. Every monster is invented, and its expected reading is model-labelled.
import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../../../src/rules/import/stat-blocks.ts";

const lineOf = ({ count, name, damage, effect, option, ranged }) =>
  [option > 1 && "or", count, name, damage, effect && `{${effect}}`, ranged && "ranged"].filter(Boolean).join(" ");
const topicsOf = ({ questions }) => questions.map(({ text }) => text.key.replace("Import.Ask", ""));

function only(paste, answers) {
  const [monster, ...phantoms] = readStatBlocks(paste, answers);
  expect(phantoms).toEqual([]);
  return { ...monster, attacks: monster.attacks.map(lineOf).join(", "), asks: topicsOf(monster) };
}

const block = (name, { attacks = "1 bite", damage = "1d6", ac = "14", move = "40'" } = {}) =>
  `${name}\nArmor Class: ${ac}\nHit Dice: 3\nNo. of Attacks: ${attacks}\nDamage: ${damage}\nMovement: ${move}\n` +
  "No. Appearing: Wild 2d4, Lair 3d6\nSave As: Fighter: 3\nMorale: 8\nTreasure Type: None\nXP: 145";

test.each([
  ["1 strike or shove, see below", "1d10", "1 strike 1d10, or 1 shove"],
  ["2 claws, 1 bite + frost", "1d4 claw, 1d8 bite, 1d6/round frost", "2 claws 1d4, 1 bite 1d8 {1d6/round frost}"],
  ["1 bite + hold", "1d4 + 1d4/round", "1 bite 1d4 {1d4/round + hold}"],
  ["1 beak or talon", "1d6 beak or talon", "1 beak 1d6, or 1 talon 1d6"],
  ["1 horn/butt or 1 trample", "1d4 butt, 2d4 trample", "1 butt 1d4, or 1 trample 2d4"],
  ["None, but calls for help", "None", ""],
  ["2 horns, 1 tail lash, 2 stomps", "2d4 horn, 2d6 lash, 2d8 stomp", "2 horns 2d4, 1 tail lash 2d6, 2 stomps 2d8"],
  ["2 hooves, 1 weapon", "1d8 or by weapon, 1d4 hoof", "2 hooves 1d4, 1 weapon 1d8"],
  ["1 peck, 1 glare", "1d6 + poison peck, blindness glare", "1 peck 1d6 {poison}, 1 glare {blindness}"],
  ["1 peck, 1 gaze", "1d6", "1 peck 1d6, 1 gaze"],
  ["2 claws, 1 bite", "1d3 claw, 1d5 bite, all plus sleep", "2 claws 1d3 {sleep}, 1 bite 1d5 {sleep}"],
  ["1 bite or breath, 2 wings", "2d6 bite or breath, 1d4 wing", "1 bite 2d6, 2 wings 1d4, or 1 breath"],
  ["1 gulp + swallow on a natural 18 or 20", "2d4 gulp", "1 gulp 2d4 {swallow}"],
  ["1 stinger", "1d4 + venom sting", "1 stinger 1d4 {venom}"],
  ["1 fist", "2d6 + 1d6 fire", "1 fist 2d6 {1d6 fire}"],
  ["1 touch", "1d6 + 1 level", "1 touch 1d6 {1 level}"],
  ["Pollen cloud (2/day)", "Sneezing, see below", "1 Pollen cloud {Sneezing}"],
  ["claw/claw/bite", "1-3/1-3/1-6", "1 claw 1d3, 1 claw 1d3, 1 bite 1d6"],
  ["3", "1-4 (x2)/2-5 (1d4+1)", "2 1d4, 1 1d4+1"],
  ["+3 x2", "1d8", "2 1d8"],
])("%o with %o is %o, with no question", (attacks, damage, expected) =>
  expect(only(block("Fen Thing", { attacks, damage }))).toMatchObject({ attacks: expected, asks: [] }),
);

test.each([
  ["1 to 3 vines", "1d6", "Count", "3", "3 vines 1d6"],
  ["1d4 quills", "1d3", "Count", "2", "2 quills 1d3"],
  ["1 bite per head", "1d8", "Count", "5", "5 bite 1d8"],
  ["3/2", "1d8", "Count", "2", "2 1d8"],
  ["1 jab/poke", "1d6", "Count", "1", "1 jab 1d6"],
  ["1 slam or 1 thunderclap", "1d12", "Damage", "2-8", "1 slam 1d12, or 1 thunderclap 2d4"],
  ["1 maul", "4-14", "Range", "2d6+2", "1 maul 2d6+2"],
])("%o with %o asks", (attacks, damage, topic, answer, expected) => {
  const paste = block("Fen Thing", { attacks, damage });
  expect(only(paste).asks).toEqual([topic]);
  expect(only(paste, { [only(paste).questions[0].id]: answer }).attacks).toBe(expected);
});

describe("a typed answer", () => {
  const answered = (paste, answer) => only(paste, { [only(paste).questions[0].id]: answer });
  const [COUNT, WEAPON, SCAN, NO_DAMAGE, ODD_RANGE, AC] = [
    { attacks: "1d4 quills" },
    { attacks: "1 weapon", damage: "by weapon" },
    { damage: "ld6 + itch" },
    { attacks: "1 slam or 1 thunderclap" },
    { damage: "9-3" },
    { ac: "see below" },
  ].map((lines) => block("Fen Thing", lines));
  const [MORALE, HD] = ["Imp: AC 7 [12], HD 1, Att none, ML 14", "Imp: AC 7 [12], HD varies, Att none"];

  test.each([
    [COUNT, " ３ ", { attacks: "3 quills 1d6" }],
    [COUNT, "2 ×", { attacks: "2 quills 1d6" }],
    [WEAPON, "2–8", { attacks: "1 weapon 2d4" }],
    [WEAPON, "1D8 + poison", { attacks: "1 weapon 1d8 {poison}" }],
    [SCAN, "1-10", { attacks: "1 bite 1d10 {itch}" }],
    [NO_DAMAGE, "none", { attacks: "1 slam 1d6, or 1 thunderclap" }],
    [NO_DAMAGE, "0", { attacks: "1 slam 1d6, or 1 thunderclap" }],
    [ODD_RANGE, "3d3", { attacks: "1 bite 3d3" }],
    [AC, "5 [14]", { ac: 14 }],
    [MORALE, "", { morale: null }],
    [HD, "½", { hd: 0.5 }],
  ])("%#: is read as a correction is", (paste, answer, expected) =>
    expect(answered(paste, answer)).toMatchObject(expected),
  );

  test.each([
    [COUNT, "three", "Input.NotNumber"],
    [COUNT, "21", "Input.OutOfRange"],
    [WEAPON, "2d6x", "Import.Bad.damage"],
    [SCAN, "1d", "Import.Bad.damage"],
    [NO_DAMAGE, "1d6".repeat(100), "Input.TooLong"],
    [AC, "high", "Input.NotNumber"],
    [MORALE, "7.5", "Input.NotWhole"],
    [HD, "lots", "Import.Bad.hd"],
  ])("%#: is refused when it can't be read", (paste, answer, reason) =>
    expect(() => answered(paste, answer)).toThrow(reason),
  );
});

test("5-10 is likelier 1d6+4 than 5d2", () =>
  expect(only(block("Fen Thing", { damage: "5-10" })).questions).toMatchObject([{ preselected: "1d6+4" }]));

test.each([
  [
    { attacks: "3 pecks", damage: "1d4 crow peck, 1d8 heron peck" },
    "1 crow peck 1d4, 1 heron peck 1d8, 1 pecks",
    "SpareStrikes",
  ],
  [{ attacks: "1 fist, defensive steam", damage: "2d6 fist, 1d6 steam" }, "1 fist 2d6", "NotMatched"],
])("what is settled without asking is remarked on: %o", (lines, attacks, remark) =>
  expect(only(block("Fen Thing", lines))).toMatchObject({ attacks, remarks: [{ key: `Import.${remark}` }] }),
);

describe("other families", () => {
  test.each([
    [
      "Crag Ogre: Init +1; Atk maul +9 melee (2d8+4) or rock +5 missile fire (1d8+4); Crit M/d10; AC 16; HD 7d10 (hp 40); Act 1d24",
      { name: "Crag Ogre", ac: 16, hd: 7, hdMod: 0, hp: 40, attacks: "1 maul 2d8+4, or 1 rock 1d8+4 ranged" },
    ],
    [
      "Tar Imps (3): Init -1; Atk pinch -2 melee (1d3 plus poison); AC 8; HD 1d8+1; hp 5 each; MV 20' or fly 30'; Act 2d20; SP un-dead traits, immune to fire, takes 2x damage from cold; SV Fort +1, Ref +0, Will -1; AL C.",
      {
        name: "Tar Imps",
        appearing: "3",
        ac: 8,
        hp: 5,
        attacks: "2 pinch 1d3 {poison}",
        tags: ["undead", "flying"],
        immune: ["fire"],
        weak: ["ice"],
      },
    ],
    ["Dusk Kite\nAC 12, HP 19, ATK 2 talon +4 (1d8), MV near, LV 4", { ac: 12, hd: 4, hp: 19, attacks: "2 talon 1d8" }],
    [
      "SLUDGE CLERK\nA damp official who haunts the\nOld Mint and its cellars.\nAC 9, HP 7, ATK 1 stamp (close) +1\n(1d4) or 1 inkpot (far) -1 (1d2), MV near (fly), S +1,\nD -1, C +0, I +2, W +0, Ch -2, AL L, LV 2\nSoggy. Fire immune.",
      {
        name: "SLUDGE CLERK",
        ac: 9,
        hd: 2,
        attacks: "1 stamp 1d4, or 1 inkpot 1d2 ranged",
        tags: ["flying"],
        immune: ["fire"],
      },
    ],
    [
      'Mud Brute\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 6\nMOVE: 9"\nHIT DICE: 4 + 1\n% IN LAIR: 35%\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 2-8\nSPECIAL ATTACKS: Nil\nSPECIAL DEFENSES: +1 or better weapon to hit\nSIZE: L',
      { name: "Mud Brute", ac: 14, hd: 4, hdMod: 1, appearing: "2d4", attacks: "1 2d4", immune: ["nonMagical"] },
    ],
    [
      "Fen Cat\nCLIMATE/TERRAIN: Any swamp\nDIET: Carnivore\nALIGNMENT: Neutral\nARMOR CLASS: 5 (10)\nMOVEMENT: 12, Fl 18 (C)\nHIT DICE: 3\nTHAC0: 17\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-3/1-3/\n1-8\nMORALE: Steady (11-12)\nXP VALUE: 175",
      { name: "Fen Cat", ac: 15, morale: 7, attacks: "2 1d3, 1 1d8", tags: ["flying"] },
    ],
  ])("%s", (paste, expected) => expect(only(paste)).toMatchObject({ ...expected, asks: [] }));

  test.each([
    [
      "fifth",
      "Medium beast, unaligned\nArmor Class 13 (natural armor)\nHit Points 22 (3d8 + 9)\nSpeed 40 ft.\nActions\nBite. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage.",
    ],
    [
      "third",
      "Hit Dice: 2d8+4 (13 hp)\nInitiative: +2\nArmor Class: 14 (+2 Dex, +2 natural), touch 12, flat-footed 12\nAttack: Bite +3 melee (1d6+1)",
    ],
    ["fourth", "HP 38; Bloodied 19\nAC 16; Fortitude 14, Reflex 14, Will 13"],
    ["pathfinder", "AC 15; Fort +6, Ref +9, Will +5\nHP 24"],
    ["dolmenwood", "Level 3 AC 13 HP 3d8 (13) Saves D11 R12 H13 B14 S15\nAttacks Bite (+2, 1d6) Speed 50 Morale 8"],
    [
      "conqueror",
      "Dungeon Enc: Pack (2d6)\nAlignment: Neutral\nArmor Class: 2\nHit Dice: 2\nAttacks: 1\nDamage: 1d6\nSave: F1",
    ],
    ["odd", "6 HP, 1 Armor, 12 STR, 14 DEX, 8 WIL, bite (d8)"],
    ["borg", "HP 8 Morale 7 Hide -d2 Bite d6"],
    ["troika", "Skill 7\nStamina 9\nInitiative 2"],
  ])("a block for %s is turned down by name, and its neighbours are read", (game, lines) => {
    const [before, foreign, after, ...more] = readStatBlocks(
      [block("Moss Hog"), `Reed Wolf\n${lines}`, block("Peat Hog")].join("\n\n"),
    );
    expect([before.name, before.refused, after.name, after.refused, more]).toEqual([
      "Moss Hog",
      undefined,
      "Peat Hog",
      undefined,
      [],
    ]);
    expect(foreign).toMatchObject({
      ac: null,
      attacks: [],
      refused: { data: { name: "Reed Wolf", game: { key: `Import.Game.${game}` } } },
    });
  });
});

describe("a chapter", () => {
  const chapter = [
    "CHAPTER FOUR\n\nEach entry gives an Armor Class and Hit Dice. Morale: see chapter two.",
    block("Ash Hound, 4 HD"),
    "A grey dog that smoulders. One in six is a leader (AC 16, HD 5) worth 300 XP. Its armor class is 12 when wet, and it has 2 hit dice as a pup.",
    "Ash Hound Age Table\nAge Category 1 2 3\nArmor Class 12 14 16\nHit Dice 2 4 6\nDamage 1d4 1d6 1d8",
    "* Note: award 3 XP for each pup.",
    "41\nBEASTS OF THE FEN",
    "Newts\nAll newts sulk.",
    block("Newt, Kiln*").replace("\nMovement", "\n\n42\n\nMovement"),
    "It lives in ovens.",
    "Grave Clerk\nA stooped thing with a ledger.\nAC 6 [13], HD 2*, Att 1 × touch (1d3 + paralysis), NA 0 (1d8), ML 9\n▶ Paralysis: For 2d4 turns.\n▶ Undead: Immune to sleep and charm.",
    "Ink Louse\nAC 9 [10], HD 1, Att 1 × nip (1), ML 5",
  ].join("\n\n");
  const monsters = readStatBlocks(chapter);

  test("gives exactly its monsters", () =>
    expect(monsters.map(({ name, morale, appearing, questions }) => [name, morale, appearing, questions])).toEqual([
      ["Ash Hound, 4 HD", 8, "2d4", []],
      ["Newt, Kiln", 8, "2d4", []],
      ["Grave Clerk", 9, "1d8", []],
      ["Ink Louse", 5, "1", []],
    ]));

  test("gives each its own text", () => {
    const marks = [
      "smoulders",
      "Age Category",
      "each pup",
      "sulk",
      "ovens",
      "ledger",
      "▶ Paralysis",
      "CHAPTER",
      "BEASTS",
    ];
    expect(monsters.map(({ prose }) => marks.filter((mark) => prose.includes(mark)))).toEqual([
      ["smoulders", "Age Category", "each pup"],
      ["sulk", "ovens"],
      ["ledger", "▶ Paralysis"],
      [],
    ]);
    expect(monsters.map(({ tags }) => tags)).toEqual([[], [], ["undead"], []]);
  });
});

test("blocks in a sentence are named and counted by it", () =>
  expect(
    readStatBlocks(
      '12. CHAPEL. Here kneel 5 cultists (AC 7; HD 1; hp 6, 4, 4, 3, 2; #AT 1; D 1-6; Save F1; ML 8) and their prior (AC 4; HD 3; hp 14; #AT 1; D 1-8; Save C3; ML 10). Behind the altar lurk two grey\nwolves (AC 6; MV 18"; HD 2+2; #AT 1; D 2-5).',
    ).map(({ name, appearing, hp, ac, morale }) => [name, appearing, hp, ac, morale]),
  ).toEqual([
    ["Cultist", "5", undefined, 12, 8],
    ["Prior", "1", 14, 15, 10],
    ["Grey wolf", "2", undefined, 14, null],
  ]));

test.each([
  [
    "Peat hogs are immune to fire and poison, and take half damage from cold.",
    { immune: ["fire"], resist: ["ice"], conditions: ["poisoned"] },
  ],
  ["They are immune to normal fire, but vulnerable to lightning.", { weak: ["lightning"] }],
  ["It can only be harmed by silver or magic.", { immune: ["nonMagical"] }],
  [
    "These hogs are shambling undead. Like all undead they are immune to sleep, charm and hold.",
    { tags: ["undead"], conditions: ["asleep", "charmed", "paralysed"] },
  ],
  ["Though pale, they are not undead. They can smell undead. Elves are immune to their poison.", {}],
  ["A victim who saves is immune to fear. They are more resistant to cold than most pigs.", {}],
])("%o becomes %o", (prose, traits) =>
  expect(only(`${block("Peat Hog")}\n\n${prose}`)).toMatchObject({
    tags: [],
    weak: [],
    resist: [],
    immune: [],
    conditions: [],
    ...traits,
  }),
);

test("a mark on the AC means magic to hit, and a flying move means flying", () =>
  expect(only(block("Roof Imp", { ac: "15 (m)", move: "10' Fly 50'" }))).toMatchObject({
    ac: 15,
    immune: ["nonMagical"],
    tags: ["flying"],
  }));
