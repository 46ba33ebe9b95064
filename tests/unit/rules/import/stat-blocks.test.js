import fc from "fast-check";
import { expect, test } from "vitest";
import { moraleInSix } from "../../../../src/rules/import/morale.ts";
import { MAX_PASTE, readStatBlocks } from "../../../../src/rules/import/stat-blocks.ts";
// Invented monsters. Their expected readings are model-labelled.
import samples from "./samples.json";

const facts = (blocks) =>
  blocks.map(({ name, hd, hdMod, ac, morale, stars = 0, hp, hpFormula, attacks }) => ({
    ...{ name, hd, hdMod, ac, morale, stars, hp, hpFormula },
    attacks: attacks.map((attack) => ({ option: 1, ...attack })),
  }));

const read = (paste, answers) => facts(readStatBlocks(paste, answers));
const questionsOn = (paste) => readStatBlocks(paste).flatMap(({ questions }) => questions);
const sample = (number) => samples[number - 1].paste;

/** Answers a paste's questions in order. */
const answering = (paste, ...values) =>
  read(paste, Object.fromEntries(questionsOn(paste).map(({ id }, index) => [id, values[index]])));

test.each(samples)("$format", ({ paste, expected, questions }) => {
  expect(read(paste)).toEqual(facts(expected));
  expect(questionsOn(paste)).toHaveLength(questions);
});

test("all the samples in one paste read as they do apart", () => {
  const named = samples.slice(0, -1);
  expect(read(named.map(({ paste }) => paste).join("\n\n"))).toEqual(facts(named.flatMap(({ expected }) => expected)));
});

test.each([
  ["Windows line ends and a byte order mark", (paste) => `\ufeff${paste.replace(/\r?\n/g, "\r\n")}\r\n`],
  ["no-break and doubled spaces", (paste) => paste.replaceAll(" ", "\u00a0 ")],
  ["indented lines", (paste) => paste.replace(/^(?=.)/gm, "    ").replace("\u00ad\r\n    ", "")],
  ["bold labels", (paste) => paste.replace(/\b(AC|HD|ML|Morale:|Hit Dice:|Armor Class:)/g, "**$1**")],
  ["small labels", (paste) => paste.replace(/\b(AC|HD|ML|Att)\b/g, (label) => label.toLowerCase())],
  ["en dashes", (paste) => paste.replaceAll("-", "–")],
  ["a plain x and 1/2", (paste) => paste.replaceAll("×", "x").replace("HD ½", "HD 1/2")],
])("%s change nothing", (_name, retype) => {
  for (const { paste, expected } of samples) expect(read(retype(paste))).toEqual(facts(expected));
});

test("a Markdown table reads like the web table", () => {
  const [name, ...rows] = sample(4).split("\n");
  const table = [`## ${name}`, "", ...rows.map((line) => `| ${line.replace("\t", " | ")} |`)].toSpliced(
    3,
    0,
    "|---|---|",
  );
  expect(read(table.join("\n"))).toEqual(read(sample(4)));
});

test("answers settle what was open", () => {
  expect(answering(sample(6), "1d10+2")[0].attacks[1].damage).toBe("1d10+2");
  expect(answering(sample(14), "6", "1d8")).toMatchObject([{ hd: 6, hp: 27, attacks: [{ damage: "1d8" }] }]);
  expect(answering(sample(14).replace("5 to 7", "5–7"), "each", "1d6").map(({ hp }) => hp)).toEqual([22, 27, 31]);
  expect(answering(sample(15), "Greater")).toMatchObject([{ name: "Snail, Siege (Greater)" }]);
  expect(answering(sample(16), "Thing", "10", "0", "1d6", "9")).toMatchObject([
    {
      name: "Thing",
      ac: 10,
      morale: 9,
      attacks: [
        { count: 2, damage: "1d6" },
        { count: 1, damage: "2d4" },
      ],
    },
  ]);
});

test.each([
  "Imp: AC 14 [5], HD 1, Att none",
  "Imp: AC 5 [12], HD 1, Att none",
  "Imp: AC as leather, HD 1, Att none",
  "Imp: AC 12, Att none",
  "Imp: AC 12, HD 1, #AT 1, D 1d3x2",
  "Imp: AC 12, HD 1, #AT 1, D 2-10",
])("%o asks, and invents nothing", (paste) => {
  const [{ ac, hd, attacks, questions }] = readStatBlocks(paste);
  expect(questions).toHaveLength(1);
  expect([ac, hd, ...attacks.map(({ damage }) => damage)]).toContain(null);
});

test("a page footer is listed as unused, and prose is not a stat block", () => {
  expect(readStatBlocks(sample(13))[1].unused).toEqual(["27", "THE SUNKEN BAKERY"]);
  expect(readStatBlocks("The attack did some damage. Move along, and save your morale.")).toEqual([]);
});

test("a paste over 1 MB is refused", () =>
  expect(() => readStatBlocks("x".repeat(MAX_PASTE + 1))).toThrow("Import.TooLong"));

test("morale maps to N in 6", () =>
  expect([2, 4, 5, 6, 7, 8, null, 9, 11, 12].map(moraleInSix)).toEqual([1, 1, 2, 3, 3, 4, 4, 5, 5, 6]));

const attack = fc.record({
  count: fc.integer({ min: 1, max: 4 }),
  damage: fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(4, 6, 8, 12), fc.constantFrom("", "+2", "-1"))
    .map(([count, faces, flat]) => `${count}d${faces}${flat}`),
});
const monster = fc.record({
  name: fc.constantFrom("Moss Ogre", "Heron, Glass", "Dam Beaver", "Al's Hound"),
  ac: fc.integer({ min: 10, max: 22 }),
  hd: fc.integer({ min: 2, max: 15 }),
  hdMod: fc.integer({ min: -1, max: 4 }),
  morale: fc.integer({ min: 2, max: 12 }),
  attacks: fc
    .array(attack, { minLength: 1, maxLength: 3 })
    .map((list) => list.map((one, index) => ({ ...one, name: ["claw", "bite", "tail slap"][index] }))),
});

const dice = ({ hd, hdMod }) => `${hd}${hdMod ? (hdMod > 0 ? "+" : "") + hdMod : ""}`;
const inline = ({ attacks }, sign) =>
  attacks.map(({ count, name, damage }) => `${count}${sign} ${name} (${damage})`).join(", ");
const PRINTERS = [
  (m) =>
    `${m.name}\nAC ${19 - m.ac} [${m.ac}], HD ${dice(m)}, Att ${inline(m, " ×")}, THAC0 17 [+2], MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML ${m.morale}, XP 2,300`,
  (m) =>
    `${m.name}\nHD ${dice(m)}; AC ${19 - m.ac}[${m.ac}]; Atk ${inline(m, "")}; Move 12; Morale ${m.morale}; CL/XP 7/600.`,
  (m) =>
    `${m.name}\nAC ${19 - m.ac}; HD ${dice(m)}; MV 60' (20'); #AT ${m.attacks.map(({ count, name }) => `${count} ${name}`).join("/")}; ` +
    `D ${m.attacks.flatMap(({ count, damage }) => Array(count).fill(damage)).join("/")}; Save F2; ML ${m.morale}; AL N.`,
];

test("any monsters, printed in any family and wrapped at any width, read back as they were", () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(monster, fc.constantFrom(...PRINTERS)), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 20, max: 200 }),
      (printed, width) => {
        const paste = printed
          .map(([one, print]) => print(one).replace(new RegExp(`(.{${width}}\\S*) `, "g"), "$1\n"))
          .join("\n\n");
        expect(read(paste)).toEqual(facts(printed.map(([one]) => one)));
      },
    ),
    { numRuns: 1000 },
  ));

test("no text makes it throw", () => {
  const pieces = fc.constantFrom(
    ..."AC HD hp Att D ML #AT : ( ) [ ] , ; / + - × or 1 2d6 0 99999 ½ * claw".split(" "),
    " ",
    "\n",
    "\t",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 60, size: "max" }), (parts) =>
      Array.isArray(readStatBlocks(parts.join(" "))),
    ),
    { numRuns: 2000 },
  );
});
