// How Insert a step asks for the words of each kind of button.
import { chapters } from "../../actions/library/adventure";
import { artLoaded, artPath, portraitIdIn } from "../../actions/library/art";
import { directory, speakerFor } from "../../actions/story/directory";
import { everyPage } from "../../actions/story/pages";
import { actorsOfType } from "../../foundry/actor-index";
import type { ListedKind } from "../../foundry/compendiums";
import { flagOf } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { DOOR_MOVES } from "../../rules/campaign/doors";
import { signed } from "../../rules/dice/terms";
import { singular } from "../../rules/plurals";
import { MAX_DAYS } from "../../rules/schema/campaign";
import { MAX_QUANTITY } from "../../rules/schema/items";
import { GOODS } from "../../rules/schema/stores";
import { MAX_PIPS } from "../../rules/story/fighting";
import { settingOf, valueIn } from "../../rules/story/values";
import { requireNumber } from "../../rules/typed-number";
import { ABILITIES, DAMAGE_TYPES, INFLICTED, MOODS, SILENCE, SKILLS, TRACKS } from "../../rules/vocabulary";
import { chapterName } from "../campaign/chapters";
import { sectionChoices } from "../campaign/pages";
import { pickLink } from "../campaign/pick-link";
import { ask, askGold, browse, gallery, pick } from "../shared/kit/prompts";
import {
  answered,
  joinedParts,
  listedOptions,
  pickListed,
  pickValueName,
  pickWords,
  typeCount,
  typeDice,
  typeSentence,
  typeWords,
  vocabularyOptions,
  wordsOption,
  type WordsOption,
} from "./step-pickers";

/** `title` is the step's name. */
type StepForm = (title: string) => Promise<string> | string;

const quotedIfJoined = (name: string): string => (/,| (?:and|or|plus|&) /i.test(name) ? `"${name}"` : name);
const typeGold = async (title: string): Promise<string> => `${answered(await askGold(title))} GP`;
const ANOTHER = () => [wordsOption("Story.AddAnother", ", ")];

async function pickGoods(title: string, spelled = quotedIfJoined): Promise<string> {
  const name = await pickListed(title, "Item", GOODS);
  const count = await typeCount(name, 1, MAX_QUANTITY);
  return count === "1" ? spelled(name) : `${count} ${spelled(name)}`;
}

const pickPrice = (title: string): Promise<string> =>
  pickWords(title, [
    wordsOption("Field.gold", () => typeGold(title)),
    wordsOption("Story.AnItem", () => pickGoods(title)),
  ]);

async function pickComparison(title: string): Promise<string> {
  const name = await pickValueName(title);
  const number = (typed: string) => requireNumber(typed, name);
  const compared = (key: string, sign: string, check: (typed: string) => unknown): WordsOption =>
    wordsOption(key, async () => `${name} ${sign} ${(await typeWords(name, t(key), check)) || "on"}`);
  return pickWords(name, [
    wordsOption("Story.IsOn", name),
    wordsOption("Story.IsOff", `not ${name}`),
    compared("Story.Is", "is", valueIn),
    compared("Story.AtLeast", ">=", number),
    compared("Story.AtMost", "<=", number),
  ]);
}

function pickClause(title: string): Promise<string> {
  const either = (key: string, words: () => Promise<string>): WordsOption =>
    wordsOption(key, async () => {
      const clause = await words();
      return pickWords(clause, [wordsOption("Story.Holds", clause), wordsOption("Story.DoesNotHold", `not ${clause}`)]);
    });
  const named = async (kind: ListedKind, type: string) => quotedIfJoined(await pickListed(title, kind, [type]));
  const stages = vocabularyOptions(["done", "active", "failed"], "Quest");
  return pickWords(title, [
    wordsOption("Story.Value", () => pickComparison(title)),
    either("Story.Having", async () => `have ${await pickPrice(title)}`),
    either("Story.AQuest", async () => `quest ${await named("Actor", "quest")} ${await pickWords(title, stages)}`),
    either("Story.Beaten", async () => `beaten ${await named("Actor", "encounter")}`),
    either("Story.PartyHas", async () => `party has ${await named("Item", "class")}`),
  ]);
}

async function pickRoll(title: string, options: WordsOption[], mayBeForAll: boolean): Promise<string> {
  const what = await pickWords(title, options);
  const modifier = { label: t("Prompt.Modifier"), value: 0, min: -20, max: 20 };
  const all = { label: t("Story.EveryoneRolls"), value: false };
  const answers: { modifier: number; all?: boolean } = answered(
    await (mayBeForAll ? ask(title, t("Action.OK"), { modifier, all }) : ask(title, t("Action.OK"), { modifier })),
  );
  return [what, answers.modifier && signed(answers.modifier), answers.all && "all"].filter(Boolean).join(" ");
}

const abilities = (): WordsOption[] => vocabularyOptions(ABILITIES, "Ability");
const pickCondition = (title: string): Promise<string> => pickWords(title, vocabularyOptions(INFLICTED, "Condition"));
const pickHarm = async (title: string): Promise<string> =>
  `${await typeDice(title)} ${await pickWords(title, vocabularyOptions(DAMAGE_TYPES, "Damage"))}`;

const foeOptions = (title: string): WordsOption[] => [
  wordsOption("Story.AFoe", () => pickListed(title, "Actor", ["monster"])),
  wordsOption("Story.EveryFoe", "foes"),
];

async function withSubject(title: string, words: string): Promise<string> {
  const heroes = [wordsOption("Story.WhoeverRolled", ""), wordsOption("Prompt.Everyone", "everyone")];
  const subject = await pickWords(title, [...heroes, ...foeOptions(title)]);
  return subject ? `${words} to ${subject}` : words;
}

async function pickSpeaker(title: string, first: WordsOption[] = []): Promise<string> {
  const people = actorsOfType("npc", "monster").map((actor) => ({
    label: actor.name,
    img: speakerFor(actor).img,
    words: actor.name,
  }));
  const other = wordsOption("Story.SomeoneElse", () => typeSentence(title, t("Field.name")));
  return pickWords(title, [...first, ...people, other]);
}

function pickDestination(title: string): Promise<string> {
  const options = sectionChoices().map(({ page, section, heading, label, note }) => {
    const isTwin = everyPage().some((other) => other !== page && other.name === page.name);
    return { label, note, words: `${isTwin ? page.uuid : page.name}${section ? `#${heading}` : ""}` };
  });
  return pickWords(title, [...options, wordsOption("Story.TypeName", () => typeSentence(title, t("Field.name")))]);
}

async function pickDoor(title: string): Promise<string> {
  const walls = game.scenes.contents.flatMap((scene) => scene.walls.contents);
  const names = new Set(
    walls.map((wall) => wall.door && flagOf(wall, "name")).filter((name) => typeof name === "string"),
  );
  const doors = [...names].filter(Boolean).map((name) => ({ label: name, words: name }));
  const { words: name } = answered(await pick(title, doors, t("Story.NoDoors")));
  const moves = DOOR_MOVES.map((move) => ({ label: t(`Door.Button.${move}`, { name }), words: `${name} ${move}` }));
  return pickWords(title, moves);
}

async function pickQuestMove(title: string): Promise<string> {
  const name = await pickListed(title, "Actor", ["quest"]);
  const quest = await directory.actor(name, ["quest"]);
  const steps = (quest?.type === "quest" ? quest.steps : []).map(({ words }, at) => ({
    label: t("Quest.StepDone", { step: words }),
    words: `${name}: ${at + 1}`,
  }));
  const ends = [wordsOption("Quest.Complete", `${name}: done`), wordsOption("Quest.Fail", `${name}: failed`)];
  return pickWords(name, [wordsOption("Quest.Give", name), ...steps, ...ends]);
}

async function pickPicture(title: string, mayBeNone = true): Promise<string> {
  const ours = Object.keys((await artLoaded()).backdrops).map((id) => ({
    label: t(`Backdrop.${id}`),
    img: artPath("backdrops", id),
    run: () => id,
  }));
  const file = { label: t("Look.File"), img: iconPath("show:file"), run: () => pickFile("image") };
  const none = { label: t("Story.NoPicture"), img: iconPath("unseen"), run: () => "" };
  return answered(await gallery(title, [...ours, file, ...(mayBeNone ? [none] : [])])) as string;
}

const pickFile = (type: "image" | "audio"): Promise<string> => new Promise((chosen) => void browse(type, "", chosen));

const pickFoes = async (title: string): Promise<string> => {
  const name = await pickListed(title, "Actor", ["monster"]);
  return `${await typeDice(name, "1")} ${name}`;
};

function pickFinds(title: string): Promise<string> {
  const options = [
    wordsOption("Field.gold", () => typeGold(title)),
    wordsOption("Story.AnItem", () => pickGoods(title, String)),
    wordsOption("Hoard.AddRoll", () => pickListed(title, "RollTable")),
  ];
  return joinedParts(title, () => pickWords(title, options), ANOTHER());
}

/** In the order of the menu. A kind that has no form here is asked for in its own words. */
export const STEP_FORMS: Partial<Record<string, StepForm>> = {
  async say(title) {
    const name = await pickSpeaker(title, [wordsOption("Dialogue.Narrator", "")]);
    const words = await typeSentence(name || title);
    if (!name) return words;
    const hasMoods = portraitIdIn(await artLoaded(), (await directory.speaker(name))?.img ?? "") !== undefined;
    const mood = hasMoods ? await pickWords(name, vocabularyOptions(MOODS, "Mood")) : MOODS[0];
    return mood === MOODS[0] ? `${name}: ${words}` : `${name} (${mood}): ${words}`;
  },
  choice: (title) => typeSentence(title),
  go: pickDestination,
  end: () => "",
  async set(title) {
    const name = await pickValueName(title);
    const typed = () => typeWords(name, t("Story.Value"), (words) => settingOf(name, words));
    const values = [
      wordsOption("Story.On", ""),
      wordsOption("Story.Off", "off"),
      ...["+1", "-1"].map((words) => ({ label: words, words })),
    ];
    return `${name} ${await pickWords(name, [...values, wordsOption("Story.NumberOrWord", typed)])}`;
  },
  if: (title) =>
    joinedParts(title, () => pickClause(title), [wordsOption("Story.And", " and "), wordsOption("Story.Or", " or ")]),
  else: () => "",
  once: () => "",
  pay: (title) => joinedParts(title, () => pickPrice(title), ANOTHER()),
  check: (title) => pickRoll(title, abilities(), true),
  skill: (title) => pickRoll(title, vocabularyOptions(SKILLS, "Skill"), true),
  save: (title) => pickRoll(title, abilities(), false),
  async trap(title) {
    const save = await pickRoll(title, abilities(), false);
    const harm = await pickWords(title, [
      wordsOption("Roll.Damage", () => pickHarm(title)),
      wordsOption("Story.HalfOnSave", async () => `${await pickHarm(title)} half`),
      wordsOption("Steps.afflict.name", () => pickCondition(title)),
    ]);
    return `${save} ${harm}`;
  },
  pass: () => "",
  fail: () => "",
  fight: (title) =>
    pickWords(title, [
      wordsOption("Story.AnEncounter", () => pickListed(title, "Actor", ["encounter"])),
      wordsOption("Story.SomeMonsters", () => joinedParts(title, () => pickFoes(title), ANOTHER())),
    ]),
  won: () => "",
  fled: () => "",
  lost: () => "",
  settle: async (title) =>
    pickWords(title, [wordsOption("Story.ThisFight", ""), ...(await listedOptions("Actor", ["encounter"]))]),
  round: (title) =>
    pickWords(title, [
      wordsOption("Story.OneRound", () => typeCount(title, 2, 100)),
      wordsOption("Story.EachRound", "each"),
    ]),
  damage: async (title) => withSubject(title, await pickHarm(title)),
  heal: async (title) =>
    withSubject(
      title,
      await pickWords(title, [wordsOption("Story.Dice", () => typeDice(title)), wordsOption("Button.HealAll", "all")]),
    ),
  async afflict(title) {
    const condition = await pickCondition(title);
    const { rounds } = answered(
      await ask(title, t("Action.OK"), { rounds: { label: t("Story.Rounds"), value: 0, min: 0, max: 100 } }),
    );
    return withSubject(title, rounds ? `${condition} for ${rounds} rounds` : condition);
  },
  stun: (title) => pickWords(title, foeOptions(title)),
  pips: async (title) => `${await pickValueName(title)} ${await typeCount(title, 3, MAX_PIPS)}`,
  treasure: (title) =>
    pickWords(title, [
      wordsOption("Story.AList", () => pickFinds(title)),
      wordsOption("Story.AChest", () => pickListed(title, "Actor", ["chest"])),
    ]),
  give: pickFinds,
  quest: pickQuestMove,
  door: pickDoor,
  shop: (title) => pickListed(title, "Actor", ["town"]),
  async time(title) {
    const unit = await pickWords(title, vocabularyOptions(["turns", "hours", "nights", "days"], "Story.Unit"));
    const count = await typeCount(title, 1, unit === "hours" ? 24 : MAX_DAYS);
    return `${count} ${count === "1" ? singular(unit) : unit}`;
  },
  travel: (title) => pickListed(title, "Actor", ["town", "place"]),
  show: (title) => pickListed(title, "Actor", ["town", "place", "chest", "npc"]),
  scene: async (title) => answered(await pickLink("scene", title)).name,
  chapter: async (title) =>
    pickWords(
      title,
      (await chapters()).map((chapter) => ({ label: chapterName(chapter), words: String(chapter.number) })),
    ),
  picture: pickPicture,
  music: (title) =>
    pickWords(title, [
      ...vocabularyOptions(
        TRACKS.filter((track) => track !== "victory"),
        "Track",
      ),
      wordsOption("Music.Silence", SILENCE),
      wordsOption("Sheet.Usual", ""),
      wordsOption("Look.File", () => pickFile("audio")),
    ]),
  enter: (title) => pickSpeaker(title),
  exit: (title) => pickSpeaker(title, [wordsOption("Prompt.Everyone", "")]),
  async title(title) {
    const name = await typeSentence(title, t("Field.name"));
    const heading = await typeWords(name, t("Story.AboveTitle"), () => undefined);
    return heading ? `${heading} | ${name}` : name;
  },
  async ending(title) {
    const picture = await pickPicture(title, false);
    const words = await typeWords(title, t("Story.UnderPicture"), () => undefined);
    return words ? `${picture} | ${words}` : picture;
  },
  credits: () => "",
};
