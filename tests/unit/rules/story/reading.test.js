import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { asRefused } from "../../../../src/rules/refusal.ts";
import { readCondition } from "../../../../src/rules/story/conditions.ts";
import { linesOfScript } from "../../../../src/rules/story/lines.ts";
import { rowsOfText } from "../../../../src/rules/story/markers.ts";
import { readPrice } from "../../../../src/rules/story/prices.ts";
import { scriptOf } from "../../../../src/rules/story/script.ts";
import { readSetting } from "../../../../src/rules/story/values.ts";
import { scriptOfHtml } from "../../support/story.js";
import { unindented } from "../../support/text.js";

const outlineOf = (lines, depth = 0) =>
  lines.flatMap((line) => [
    ">".repeat(depth) + line.steps.map(({ kind, written }) => `${kind} ${written}`.trim()).join("; "),
    ...outlineOf(line.lines, depth + 1),
  ]);
const shapeOf = ({ sections }) => sections.flatMap(({ heading, lines }) => [`#${heading}`, ...outlineOf(lines)]);

const BRIDGE = [
  "#",
  "narration A goblin waits.",
  "if not toll",
  ">choice Pay; pay 10 GP",
  ">choice Talk",
  ">>check cha",
  ">>>pass; set toll",
  "go #Bank",
  "#Bank",
  "narration Dry land.",
];

const MARKDOWN = `> A goblin
> waits.

- [[/if not toll]]
  - [[/choice Pay]] [[/pay 10 GP]]
  - [[/choice Talk]]
    - [[/check cha]]
      - [[/pass]] [[/set toll]]

He is bluffing: [[/set bluff]]

[[/go #Bank]]

## Bank

> *Dry* land.`;

const word = (level, bullet, words) =>
  `<p class="MsoListParagraph" style="margin-left:${level / 2}in;mso-list:l0 level${level} lfo1"><!--[if !supportLists]--><span style="mso-list:Ignore">${bullet}<span>&nbsp;&nbsp;&nbsp; </span></span><!--[endif]-->${words}</p>`;
const docs = (level, words) => `<li aria-level="${level}"><p dir="ltr"><span>${words}</span></p></li>`;
const asParagraphs = (lines) => lines.map((line) => `<p>${line.replace(">", "&gt;")}</p>`).join("");

test.each([
  ["Markdown", () => scriptOf(rowsOfText(MARKDOWN))],
  [
    "Markdown from Windows, with tabs and stars",
    () => scriptOf(rowsOfText(MARKDOWN.replaceAll("  ", "\t").replaceAll("- ", "* ").replaceAll("\n", "\r\n"))),
  ],
  ["Markdown that an editor has escaped", () => scriptOf(rowsOfText(MARKDOWN.replace(/[[\]]/g, "\\$&")))],
  ["Markdown made into HTML", () => scriptOfHtml(marked.parse(MARKDOWN))],
  ["Markdown pasted as plain lines", () => scriptOfHtml(asParagraphs(MARKDOWN.replace("\n>", "").split("\n")))],
  ["Markdown pasted as code", () => scriptOfHtml(`<pre><code>${MARKDOWN}</code></pre>`)],
  [
    "Markdown pasted with line breaks",
    () => scriptOfHtml(`<p>${MARKDOWN.replaceAll("\n", "<br>").replaceAll("  ", "&nbsp; ")}</p>`),
  ],
  [
    "ProseMirror",
    () =>
      scriptOfHtml(
        `<blockquote><p>A goblin waits.</p></blockquote><ul><li><p>[[/if not toll]]</p><ul><li><p>[[/choice Pay]] [[/pay 10 GP]]</p></li><li><p></p></li><li><p>[[/choice Talk]]</p><ul><li><p>[[/check cha]]</p><ul><li><p>[[/pass]] [[/set toll]]</p></li></ul></li></ul></li></ul></li></ul><p></p><p>[[/go #Bank]]</p><h2>Bank</h2><blockquote><p><em>Dry</em> land.</p></blockquote>`,
      ),
  ],
  [
    "Word",
    () =>
      scriptOfHtml(
        `<style>p{}</style><p class="MsoQuote">A goblin\n  waits.<o:p></o:p></p>${word(1, "·", "[[/if not&nbsp;toll]]")}${word(2, "o", "[[/<span lang=EN>choice</span> Pay]] [[/pay 10 GP]]")}${word(2, "o", "[[/Choice Talk]]")}${word(3, "§", "[[/check cha]]")}${word(4, "·", "[[/pass]]\u200b [[/set toll]]")}<p class="MsoNormal">[[/go #Bank]]&nbsp;</p><h2>Bank</h2><p class="MsoIntenseQuote">Dry land.</p>`,
      ),
  ],
  [
    "Google Docs",
    () =>
      scriptOfHtml(
        `<b id="docs-internal-guid"><blockquote>A goblin waits.</blockquote><ul>${docs(1, "[[/if not toll]]")}<ul>${docs(2, "[[/choice Pay]] [[/pay 10 GP]]")}${docs(2, "[[/choice Talk]]")}<ul>${docs(3, "[[/check cha]]")}<ul>${docs(4, "[[/pass]] [[/set toll]]")}</ul></ul></ul></ul><br><p>[[/go #Bank]]</p><h2><span>Bank</span></h2><blockquote>Dry land.</blockquote></b>`,
      ),
  ],
  [
    "bullets pasted as plain text",
    () =>
      scriptOfHtml(
        asParagraphs([
          "> A goblin waits.",
          "•\t[[/if not toll]]",
          "o\t[[/choice Pay]] [[/pay 10 GP]]",
          "o\t[[/choice Talk]]",
          "\uf0a7\t[[/check cha]]",
          "•\t[[/pass]] [[/set toll]]",
          "[[/go #Bank]]",
          "## Bank",
          "> Dry land.",
        ]),
      ),
  ],
])("a page from %s reads as a typed one", (_, read) => {
  expect(shapeOf(read())).toEqual(BRIDGE);
});

const DEEP_PAGES = {
  "a toll bridge": `
    - [[/if not toll]]
      - [[/choice Talk him round]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/set toll]]
          - [[/fail]] [[/go Bridge]]
      - [[/choice Draw steel]]
        - [[/fight Gang]]
          - [[/choice Ring the bell]]
            - [[/skill force]]
              - [[/pass]] [[/set rung]]
          - [[/round 2]] [[/say Snik: More!]]
          - [[/won]] [[/set toll]]
      - [[/choice Swim]] [[/end]]
    - [[/else]] [[/say Snik: Pass.]]`,
  "a conversation": `
    - [[/choice Ask]]
      - [[/choice The well]]
        - [[/choice Since when?]]
          - [[/say Pim: Tuesday.]]
          - [[/choice Which?]]
            - [[/if bold]]
              - [[/if late]]
                - [[/say Pim: That one.]]
              - [[/else]] [[/say Pim: This one.]]
          - [[/choice Never mind]] [[/end]]
        - [[/choice Thanks]] [[/end]]
    - [[/choice Leave]] [[/end]]`,
};

describe.each(Object.entries(DEEP_PAGES))("%s, many levels deep", (_, page) => {
  const typed = () => shapeOf(scriptOf(rowsOfText(unindented(page))));
  const pasted = (write) =>
    [...unindented(page).matchAll(/^( *)- (.*)$/gm)].map(([, spaces, words]) => write(spaces.length / 2, words));

  test.each([
    ["Word's bullets alone", (level, words) => `<p>${["·", "o", "§"][level % 3]}&nbsp;&nbsp; ${words}</p>`],
    ["Google's bullets alone", (level, words) => `<p>${["●", "○", "■"][level % 3]}\t${words}</p>`],
    ["one bullet and margins", (level, words) => `<p style="margin-left:${(level + 1) / 2}in">• ${words}</p>`],
    ["bullets and tabs", (level, words) => `<p>${"\t".repeat(level)}${["•", "o", "▪"][level % 3]}\t${words}</p>`],
  ])("reads as typed when pasted with %s", (_how, write) => {
    expect(shapeOf(scriptOfHtml(pasted(write).join("")))).toEqual(typed());
  });
});

test("a pasted bullet whose level nothing settles is marked as a guess", () => {
  const rows = ["• [[/if a]]", "o [[/if b]]", "▪ [[/if c]]", "• [[/set d]]", "• [[/set e]]"];
  const lines = linesOfScript(scriptOfHtml(asParagraphs(rows)));
  expect(lines.map(({ guessedLevel }) => guessedLevel)).toEqual([undefined, undefined, undefined, undefined, 4]);
});

test("notes, secrets and tables are never played, and nor is what is under a note", () => {
  const script =
    scriptOfHtml(`<ul><li>If they ask<ul><li>[[/set asked]]</li><li><blockquote>No.</blockquote></li></ul></li></ul>
    <section class="secret"><h2>Truth</h2><blockquote>He did it.</blockquote><p>[[/treasure 5 GP]]</p></section>
    <table><tr><td>[[/set cell]]</td></tr></table><p>[[/r 1d6]]</p>
    <blockquote><p>A door. [[/fight Ambush]] @UUID[Actor.x]{Odile} waves.</p><section class="secret"><p>It is trapped.</p></section></blockquote>
    <p>[[/treasure 9 GP]]</p>`);
  expect(shapeOf(script)).toEqual(["#", "narration A door. Odile waves.", "treasure 9 GP"]);
  expect(script.sections[0].lines[1].steps[0].index).toBe(1);
});

test("a heading that opens a page is its title, and outcomes may follow their roll or share its line", () => {
  const read = (text) => shapeOf(scriptOf(rowsOfText(text)));
  expect(read("# Gate\n\n[[/check str]]\n\n- [[/pass]] [[/set a]]\n- [[/fail]] [[/set b]]")).toEqual([
    "#Gate",
    "check str",
    ">pass; set a",
    ">fail; set b",
  ]);
  expect(read("[[/if a]] [[/set b]] [[/else]] [[/set c]]")).toEqual(["#", "if a; set b", "else; set c"]);
});

const orRefusal = (read) => {
  try {
    return read();
  } catch (error) {
    return asRefused(error).refused.key;
  }
};

test.each([
  ["Lever", "lever", true],
  ["lever OFF", "lever", false],
  ["tide Low", "tide", "low"],
  ["tide = “very low”", "tide", "very low"],
  ["tide to low", "tide", "low"],
  ["verse ３", "verse", 3],
  ["verse +1", "verse", 1, true],
  ["verse+1", "verse", 1, true],
  ["verse –2", "verse", -2, true],
  ["verse = -2", "verse", -2],
  ["room-1", "room-1", true],
  ["__proto__", "Button.Unread"],
  ["not", "Story.BadName"],
  ["verse +one", "Button.Unread"],
  ["verse 1d6", "Button.Unread"],
  ["", "Button.Unread"],
])("set %s", (written, name, value, adds = false) => {
  expect(orRefusal(() => readSetting(written))).toEqual(value === undefined ? name : { name, value, adds });
});

const isName = (name) => /^(hammer and tongs|salt and iron)$/i.test(name);

function spelled(condition) {
  const { is, of, name, by, value, stage, price } = condition;
  if (of) return `${is}(${of.map(spelled).join(", ")})`;
  if (price) return `had ${price.gold || price.goods.map((one) => `${one.count} ${one.name}`)}`;
  return [is, name, by, value, stage].filter((part) => part !== undefined).join(" ");
}

test.each([
  ["lever", "on lever"],
  ["Tide IS Low", "compared tide = low"],
  ["tide is not low", "not(compared tide = low)"],
  ["verse>=3", "compared verse >= 3"],
  ["verse ≥ 3", "compared verse >= 3"],
  ["island is 2", "compared island = 2"],
  ["not a and b or c", "any(all(not(on a), on b), on c)"],
  ["not (a or b) and notice", "all(not(any(on a, on b)), on notice)"],
  ["have Hand Bell", "had 1 hand bell"],
  ["have 10 GP and 2 rations", "all(had 10, had 2 rations)"],
  ["not have Hammer and Tongs and lever", "all(not(had 1 hammer and tongs), on lever)"],
  ["have “Pot and Pan” or (have Rations (iron))", "any(had 1 pot and pan, had 1 rations (iron))"],
  ["quest Salt and Iron done", "quest salt and iron done"],
  ["quest Cool the Well is not completed", "not(quest cool the well done)"],
  ["quest Cool the Well", "quest cool the well active"],
  ["beaten Snik’s Gang", "beaten snik's gang"],
  ["party has a thief", "member thief"],
])("if %s", (written, expected) => {
  expect(spelled(readCondition(written, isName))).toBe(expected);
});

test.each(["", "a and", "(a", "a)", "verse >= three", "a b c", "alert(1)", "a; game.actors", "not"])(
  "if %s can't be read",
  (written) => {
    expect(orRefusal(() => readCondition(written, isName))).toMatch(/^(Button.Unread|Story.BadName)$/);
  },
);

test.each([
  ["10 GP, 2 rations", { gold: 10, goods: [{ name: "rations", count: 2 }] }],
  ["1,000 gold pieces and a Hand Bell.", { gold: 1000, goods: [{ name: "Hand Bell", count: 1 }] }],
  ["Hammer and Tongs and 5 sp", { gold: 0.5, goods: [{ name: "Hammer and Tongs", count: 1 }] }],
  ["10", "Button.Unread"],
  ["1d6 GP", "Button.Unread"],
  ["-5 GP", "Button.Negative"],
  ["", "Button.Unread"],
])("pay %s", (written, price) => {
  expect(orRefusal(() => readPrice(written, isName))).toEqual(price);
});
