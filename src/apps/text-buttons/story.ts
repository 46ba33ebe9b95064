// The GM's buttons: [[/fight]], [[/treasure]], [[/say]], [[/quest]], [[/travel]], [[/show]], [[/scene]] and [[/chapter]].
import { forParty } from "../../actions/pipeline/party-actions";
import { chapters } from "../../actions/world/adventure";
import { artLoaded, artPath, creatureSprite } from "../../actions/world/art";
import { content } from "../../actions/world/content-port";
import { actorBehind, findNamed, inWorld, linkTo } from "../../actions/world/imports";
import { placeParty } from "../../actions/world/place-tokens";
import { openSheet } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { holdsAnything, type Contents } from "../../rules/campaign/hoards";
import type { FightOrder } from "../../rules/campaign/muster";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import { addExactly } from "../../rules/money";
import { MAX_ROLLS } from "../../rules/schema/campaign";
import { MAX_QUANTITY } from "../../rules/schema/items";
import { GOODS } from "../../rules/schema/stores";
import { plainCharacters, plainName } from "../../rules/text";
import { parseNumber } from "../../rules/typed-number";
import { isOneOf, QUEST_STAGES } from "../../rules/vocabulary";
import { chapterName, openChapter } from "../shared/campaign/chapters";
import { openFor } from "../shared/campaign/chests";
import { playEncounter, playMuster } from "../shared/campaign/fights";
import { headFor, setShown } from "../shared/campaign/places";
import { advanceQuest, advanceStep } from "../shared/campaign/quests";
import { chooseLine, sayAloud, speakerFor, type Speaker } from "../shared/campaign/speech";
import { FROM_WINDOW } from "../shared/kit/act";
import type { TextAction } from "./buttons";

const isUuid = (written: string): boolean => /^(Actor|Compendium|Scene)\.[\w.-]+$/.test(written);

async function named(written: string, types?: string[]): Promise<Actor.Implementation | undefined> {
  const actor = await actorBehind(isUuid(written) ? written : ((await findNamed("Actor", written, types))?.uuid ?? ""));
  return actor && (!types || types.includes(actor.type)) ? actor : undefined;
}

const gone = (name: string): TextAction => ({
  label: t("Sheet.DeletedName", { name }),
  run: ({ label = name }) => {
    warn(t("Refuse.Missing", { name: label }));
  },
});

/** "3 slimes, 1d4 Cave Bat" or "Slime × 3". A comma inside a number parts nothing. */
function listIn(written: string): { count: string; name: string; whole: string }[] {
  return written
    .split(/[;、]|,(?!\d{3}\b)/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((whole) => {
      const plain = plainCharacters(whole);
      const [, before, rest] = /^(\d*d\d+(?: ?[+-] ?\d+)?|\d+)(?: ?[x×*])? +(.+)$/i.exec(plain) ?? [];
      const [, first, after] = /^(.+?) +[x×*] ?(\S+)$/i.exec(plain) ?? [];
      return { count: before ?? after ?? "1", name: (before ? rest : first) ?? whole, whole };
    });
}

async function readFight(written: string): Promise<TextAction> {
  const encounter = await named(written, ["encounter"]);
  if (encounter)
    return {
      label: t("Button.Fight", { name: encounter.name }),
      run: ({ asks }) => playEncounter(encounter.uuid, asks),
    };
  const order: FightOrder = { foes: [], targets: [], missing: [] };
  const labels: string[] = [];
  for (const { count, name, whole } of listIn(written)) {
    const [exact, monster] = [await named(whole, ["monster"]), await named(name, ["monster"])];
    const found = exact ?? monster;
    if (found) order.foes.push({ actor: found.uuid, count: exact ? "1" : count });
    else order.missing.push(name);
    labels.push(found ? (exact ? found.name : `${found.name} × ${count}`) : t("Sheet.DeletedName", { name }));
  }
  return order.foes.length
    ? { label: t("Button.Fight", { name: labels.join(", ") }), run: ({ asks }) => playMuster(order, asks) }
    : gone(written);
}

/** Adds one thing of a list to a treasure, and resolves to what to call it. */
async function addTo(
  contents: Contents,
  { count, name, whole }: ReturnType<typeof listIn>[number],
): Promise<string | undefined> {
  const [, amount = ""] = /^(.+?)\s*(?:gp|gold)$/i.exec(whole) ?? [];
  const [gold, dice] = [parseNumber(amount)?.value, parseFormula(amount)];
  if (gold !== undefined && gold >= 0) contents.gold = addExactly(contents.gold, gold);
  else if (dice) contents.coins = [contents.coins, formatFormula(dice)].filter(Boolean).join("+");
  if (gold !== undefined || dice) return t("Chip.Price", { price: amount });
  const times = Number(count);
  if (!(times >= 1 && times <= MAX_QUANTITY)) return undefined;
  const item = await content.goods((await findNamed("Item", name, GOODS))?.uuid ?? "");
  const table = item || times > MAX_ROLLS ? undefined : await findNamed("RollTable", name);
  if (item) contents.items = [...contents.items, { ...item, quantity: times }];
  if (table) contents.rolls.push({ table: linkTo(table), times });
  const found = (item ?? table)?.name;
  return found && (times > 1 ? `${found} × ${times}` : found);
}

async function readTreasure(written: string): Promise<TextAction> {
  const hoard = await named(written, ["chest", "encounter"]);
  if (hoard) {
    const pay = async (): Promise<unknown> =>
      forParty({ action: "payHoard", to: (await inWorld(hoard.uuid))?.uuid ?? "" });
    return {
      label: t("Button.Treasure", { name: hoard.name }),
      run: ({ asks }) => (asks ? openSheet(hoard) : hoard.type === "chest" ? openFor(hoard) : pay()),
    };
  }
  const contents: Contents = { name: written, gold: 0, coins: "", rolls: [], items: [] };
  const [labels, missing]: [string[], string[]] = [[], []];
  for (const part of listIn(written)) {
    const label = await addTo(contents, part);
    if (!label) missing.push(part.whole);
    labels.push(label ?? t("Sheet.DeletedName", { name: part.whole }));
  }
  if (!holdsAnything(contents)) return gone(written);
  return {
    label: t("Button.Treasure", { name: labels.join(", ") }),
    run: ({ mark }) => forParty({ action: "findTreasure", mark, contents, missing }, FROM_WINDOW),
  };
}

/** An actor or a nexus lends its face to its name. */
async function speakerNamed(name: string): Promise<Speaker> {
  const actor = await named(name);
  if (actor) return speakerFor(actor);
  const nexus = await findNamed("Item", name, ["nexus"]);
  const sprite = nexus && creatureSprite(await artLoaded(), nexus.identifier);
  return {
    name: nexus?.name ?? (isUuid(name) ? "" : name),
    img: sprite ? artPath("sprites", sprite) : (nexus?.img ?? ""),
  };
}

/** "Name: words | choice | choice". A name alone offers that NPC's own lines, and words alone are the narrator's. */
async function readSpeech(written: string): Promise<TextAction> {
  const npc = await named(written, ["npc"]);
  if (npc) return { label: t("Button.Talk", { name: npc.name }), run: () => chooseLine(npc) };
  if (isUuid(written)) return gone(written);
  const [line = "", ...choices] = written.split(/[|｜]/);
  const [, name = "", words = line] = /^([^:：!?"“]{1,100})[:：](.*)$/su.exec(line) ?? [];
  const speaker = name.trim() ? await speakerNamed(name.trim()) : { name: "", img: "" };
  const label = t(speaker.name ? "Button.Says" : "Button.Narrates", { name: speaker.name, words: words.trim() });
  return { label, run: () => sayAloud(speaker, words.trim(), choices.join("|")) };
}

/** "Name" gives it, "Name: 2" ticks off its second step, and "Name: done" or "Name: failed" ends it. */
async function readQuest(written: string): Promise<TextAction> {
  const [, name = written, detail = ""] = /^(.+?)\s*[:：]\s*(\d+|done|failed)$/i.exec(written) ?? [];
  const quest = await named(name, ["quest"]);
  if (!quest?.isOfType("quest")) return gone(name);
  const [step, stage] = [Number(detail) - 1, detail.toLowerCase() || "active"];
  if (isOneOf(QUEST_STAGES, stage))
    return { label: `${t(`Quest.News.${stage}`)}: ${quest.name}`, run: () => advanceQuest(quest.uuid, stage) };
  return {
    label: t("Quest.StepDone", { step: quest.system.steps[step]?.words ?? detail }),
    run: () => advanceStep(quest.uuid, step, "done"),
  };
}

const about =
  (key: string, types: string[], run: (uuid: string) => unknown) =>
  async (written: string): Promise<TextAction> => {
    const actor = await named(written, types);
    return actor ? { label: t(key, { name: actor.name }), run: () => run(actor.uuid) } : gone(written);
  };

/** Activates a scene, with the party at its entrance. */
function readScene(written: string): TextAction {
  const scene = game.scenes.find(({ uuid, name }) => uuid === written || plainName(name) === plainName(written));
  if (!scene) return gone(written);
  return { label: t("Button.Scene", { name: scene.name }), run: () => scene.activate().then(() => placeParty(scene)) };
}

async function readChapter(written: string): Promise<TextAction> {
  const chapter = (await chapters()).find(({ number }) => number === parseNumber(written)?.value);
  return chapter ? { label: chapterName(chapter), run: () => openChapter(chapter) } : gone(written);
}

export const STORY: Partial<Record<string, (written: string) => TextAction | Promise<TextAction>>> = {
  scene: readScene,
  chapter: readChapter,
  fight: readFight,
  treasure: readTreasure,
  say: readSpeech,
  quest: readQuest,
  travel: about("Travel.To", ["town", "place"], headFor),
  show: about("Button.Show", ["town", "place", "chest", "npc"], (uuid) => setShown(uuid, true)),
};
