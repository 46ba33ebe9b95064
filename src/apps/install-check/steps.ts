// What Check this install tries. Each step throws if it doesn't get what the rules say that it should.
import { forecastFor } from "../../actions/forecast/run";
import { allCards, type CardMessage } from "../../actions/cards/card";
import { confirmCard, undo } from "../../actions/pipeline/follow-ups";
import { perform } from "../../actions/pipeline/perform";
import { partyFounded } from "../../actions/records/party";
import { say } from "../../actions/cards/wording";
import { CheckRoll } from "../../dice/rolls";
import { findItem } from "../../foundry/compendiums";
import { copyOf, createDocument, everyActor, type AnyDocument } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { THROWAWAY } from "../../foundry/system";
import type { Request } from "../../rules/engine/requests";

/** Fixed, so that a check that was cut short is cleared away by the next. */
const IDS = {
  hero: `${THROWAWAY}01`,
  foe: `${THROWAWAY}02`,
  scene: `${THROWAWAY}03`,
  wand: `${THROWAWAY}04`,
  nexus: `${THROWAWAY}05`,
  knife: `${THROWAWAY}06`,
};
const FULL_HP = 100;
const FIGHTS = 100;

function need<T>(value: T | null | undefined | false, problem: string): T {
  if (!value) throw new Error(t(`Check.Problem.${problem}`));
  return value;
}

/** Both are unlinked tokens on a scene that nobody sees. */
const fighter = (who: "hero" | "foe"): Actor.Implementation =>
  need(game.scenes.get(IDS.scene)?.tokens.get(IDS[who])?.actor, "missing");

const foeHP = (): number => Number(foundry.utils.getProperty(fighter("foe"), "system.hp.value"));

const isOurs = (uuid: string): boolean => uuid.includes(THROWAWAY);

const summons = (): Actor.Implementation[] =>
  everyActor().filter((actor) => actor.isOfType("summon") && isOurs(actor.system.nexus));

const cards = (): CardMessage[] => allCards().filter(({ system }) => isOurs(system.request.actor));

function committed(card: CardMessage | null): CardMessage {
  const { status, reason, faces } = need(card, "refused").system;
  if (!card || status !== "done") throw new Error(reason ? say(reason, faces) : t("Check.Problem.stuck"));
  return card;
}

async function play(request: Request): Promise<CardMessage> {
  const card = await perform(request, { force: true, audience: { whisper: [game.user.id], blind: false } });
  if (card?.system.held) committed(await confirmCard(card));
  return committed(card);
}

async function make(type: string, data: object, parent?: AnyDocument): Promise<void> {
  need(await createDocument(type, data, parent), "vetoed");
}

async function setUp(): Promise<void> {
  await cleanUp();
  await partyFounded();
  const carried = async (identifier: string, _id: string, system = {}) =>
    foundry.utils.mergeObject(copyOf(need(await findItem(identifier), "compendium")), { _id, system });
  const items = [
    await carried("knife", IDS.knife),
    await carried("wand", IDS.wand),
    await carried("hrim", IDS.nexus, { holder: IDS.wand }),
  ];
  const name = t("Check.Title");
  const hp = { value: FULL_HP, max: FULL_HP };
  await make("Actor", { _id: IDS.hero, name, type: "character", items, system: { hp, benched: true } });
  await make("Actor", { _id: IDS.foe, name, type: "monster", system: { hp } });
  await make("Scene", { _id: IDS.scene, name, active: false, navigation: false });
  for (const [place, id] of [IDS.hero, IDS.foe].entries())
    await make(
      "Token",
      { _id: id, actorId: id, actorLink: false, name, x: place * 500, y: 0 },
      game.scenes.get(IDS.scene) as AnyDocument | undefined,
    );
}

async function roll(): Promise<void> {
  const { id, rolls } = await play({ action: "check", actor: fighter("hero").uuid, kind: "check", ability: "str" });
  const drawn = await game.messages.get(id)?.renderHTML();
  need(rolls[0] instanceof CheckRoll && drawn?.querySelector(".jrpg-roll"), "roll");
}

async function hit(): Promise<void> {
  await play({
    action: "use",
    actor: fighter("hero").uuid,
    item: IDS.knife,
    targets: [fighter("foe").uuid],
    modifier: 100,
  });
  need(foeHP() < FULL_HP, "hit");
}

async function takeBack(): Promise<void> {
  const blow = need(
    cards().find(({ system }) => system.request.action === "use"),
    "hit",
  );
  committed(await undo(blow));
  need(foeHP() === FULL_HP, "undo");
}

async function summon(): Promise<void> {
  const card = await play({ action: "use", actor: fighter("hero").uuid, item: IDS.nexus, targets: [] });
  const [entity] = summons();
  need(
    game.scenes.get(IDS.scene)?.tokens.some(({ actorId }) => actorId === entity?.id),
    "summon",
  );
  // Left standing, it would depart on a public card when its summoner is deleted.
  committed(await undo(card));
}

async function forecast(): Promise<void> {
  await forecastFor({
    party: [fighter("hero")],
    foes: [fighter("foe")],
    runs: FIGHTS,
    signal: AbortSignal.timeout(30_000),
  });
}

async function cleanUp(): Promise<void> {
  const left = () =>
    [
      ...cards().map(({ id }) => game.messages.get(id)),
      ...summons(),
      game.scenes.get(IDS.scene),
      game.actors.get(IDS.hero),
      game.actors.get(IDS.foe),
    ].filter((document) => document !== undefined);
  for (const document of left()) await document.delete();
  need(!left().length, "vetoed");
}

export const CHECKS = { setUp, roll, hit, undo: takeBack, summon, forecast, cleanUp };
