import { closeSession } from "../../actions/campaign/recap";
import { allCards } from "../../actions/cards/card";
import { isCommitted } from "../../actions/cards/ledger";
import { checkEncounters, forParty } from "../../actions/pipeline/party-actions";
import { currentMenu } from "../../actions/story/storybook";
import { draftAround } from "../../actions/world/drafts";
import { actorAt, openSheet } from "../../foundry/documents";
import { chosenAudience, gmsOnly, PUBLIC } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { actorUuids, runningCombats, userTargets } from "../../foundry/tokens";
import { siteHere, waysOn } from "../../rules/campaign/roads";
import { signed } from "../../rules/dice/terms";
import type { Request } from "../../rules/engine/requests";
import { partyOn } from "../../rules/party/place";
import { SKILLS, type Place } from "../../rules/vocabulary";
import { shopper } from "../play/shopper";
import { choiceOf, companions } from "../play/targeting";
import { act, FROM_WINDOW } from "../shared/kit/act";
import { entry, type Entry } from "../shared/kit/menu";
import { ask, confirm, pick } from "../shared/kit/prompts";
import { windows } from "../windows";
import { chooseEncounter } from "./fights";
import { chooseTalker, talkers } from "./pages";
import { pickTable } from "./pick-link";
import { chooseWay, travelTo } from "./places";
import { askForRoll } from "./roll-requests";
import { chooseSpeaker } from "./speech";

const draft = () => draftAround({ actor: PARTY_UUID });

/** Resolves to a prompt's answer, unless someone else has done the same thing while it was open. */
async function unlessOvertaken<Answer>(action: Request["action"], asking: Promise<Answer>): Promise<Answer | null> {
  const latest = () => allCards().findLast(({ system }) => system.request.action === action && isCommitted(system));
  const before = latest();
  const answer = await asking;
  if (!answer || [before, undefined].includes(latest())) return answer;
  warn(t("Refuse.Duplicate"));
  return null;
}

async function startSession(): Promise<unknown> {
  const asking = ask(
    t("Action.StartSession"),
    t("Action.OK"),
    { reroll: { label: t("Party.Reroll"), value: !draft().combat } },
    t("Party.NoUndo"),
  );
  const answers = await unlessOvertaken("startSession", asking);
  return answers && forParty({ action: "startSession", ...answers });
}

const xpQuestion = () => ({ label: t("Party.XPToShare"), value: partyOn(draft()).xp });

async function endSession(): Promise<unknown> {
  const asking = ask(
    t("Action.EndSession"),
    t("Action.OK"),
    { xp: xpQuestion(), success: { label: t("Party.Successful"), value: true } },
    t("Party.NoUndo"),
  );
  const answers = await unlessOvertaken("endSession", asking);
  return answers && closeSession(answers);
}

async function groupSkill(blind: boolean): Promise<unknown> {
  const chosen = await pick(
    t("Action.GroupSkill"),
    SKILLS.map((skill) => ({ skill, label: t(`Skill.${skill}`), img: iconPath(`skill:${skill}`) })),
  );
  return (
    chosen &&
    forParty({ action: "groupSkill", skill: chosen.skill }, { audience: blind ? gmsOnly(true) : chosenAudience() })
  );
}

async function reaction(): Promise<unknown> {
  const speakers = companions().sort((a, b) => b.abilities.cha - a.abilities.cha);
  const speaker = await pick(
    t("Party.Speaker"),
    speakers.map((member) => choiceOf(member, `${t("Ability.cha")} ${signed(member.abilities.cha)}`)),
  );
  return (
    speaker &&
    forParty({ action: "reaction", speaker: speaker.id, targets: actorUuids(userTargets()) }, { audience: gmsOnly() })
  );
}

async function awardXP(): Promise<unknown> {
  const answers = await unlessOvertaken("awardXP", ask(t("Action.AwardXP"), t("Action.OK"), { amount: xpQuestion() }));
  return answers && forParty({ action: "awardXP", ...answers });
}

async function treasure(): Promise<unknown> {
  const table = await pickTable(t("Party.Treasure"), "Item");
  return table && forParty({ action: "treasure", table });
}

async function townTurn(): Promise<unknown> {
  const asking = confirm(t("Time.townTurn"), `${t("Party.TownTurnHint")} ${t("Party.NoUndo")}`, t("Action.OK"));
  return (await unlessOvertaken("townTurn", asking)) && forParty({ action: "townTurn" }, FROM_WINDOW);
}

/** Something that the party as a whole can do. Those that don't fit just now wait under More. */
export interface Task extends Entry {
  group: "here" | "rolls" | "evening";
  fits: boolean;
}

/** In each group the likeliest comes first. */
export function partyTasks(): Task[] {
  const party = partyOn(draft());
  const fighting = runningCombats().length > 0;
  const inTown = !fighting && party.place === "town";
  const exploring = !fighting && party.place === "exploring";
  const shop = actorAt(party.town);
  const isGM = isReferee();
  const hasWays = waysOn(draft()).length > 0;
  const isAway = party.journey.to !== "" || siteHere(draft())?.type === "place";
  const lightTorch = () => act({ action: "lightTorch", actor: shopper() ?? "" }, { audience: PUBLIC });
  const goTo = (place: Place) => () => forParty({ action: "setPlace", place });
  const tasks: [allowed: boolean, group: Task["group"], key: string, fits: boolean, run: () => unknown][] = [
    [currentMenu().choices.length > 0, "here", "Story.ShowMenu", true, () => windows.game()],
    [talkers().length > 0, "here", "Story.TalkTo", !fighting, chooseTalker],
    [fighting, "here", "Battle.Title", true, () => windows.battle(runningCombats()[0])],
    [party.place === "town" && shop?.visible === true, "here", "Party.Shop", inTown, () => openSheet(shop)],
    [isGM && party.journey.to !== "" && hasWays, "here", "Travel.Onward", exploring, () => travelTo(party.journey.to)],
    [
      isGM,
      "here",
      "Time.dungeonTurn",
      exploring && !party.journey.to,
      () => forParty({ action: "dungeonTurn" }, FROM_WINDOW),
    ],
    [isGM && !fighting, "here", "Battle.Fight", exploring, () => windows.battle()],
    [isGM, "here", "Time.townTurn", inTown, townTurn],
    [isGM, "here", "Action.Rest", !fighting, () => forParty({ action: "camp" }, FROM_WINDOW)],
    [isGM && hasWays, "here", "Travel.Choose", !fighting, chooseWay],
    [isGM, "here", "Encounter.Choose", false, chooseEncounter],
    [shopper() !== undefined, "here", "Party.LightTorch", exploring && !isGM, lightTorch],
    [isGM, "here", "Time.travelTurn", exploring && !hasWays, () => forParty({ action: "travelTurn" }, FROM_WINDOW)],
    [isGM && party.place === "town", "here", "Party.SetOut", inTown, goTo("exploring")],
    [isGM && party.place !== "town", "here", "Party.Return", exploring && !isAway, goTo("town")],
    [isGM, "rolls", "Dialogue.Improvise", inTown, chooseSpeaker],
    [isGM, "rolls", "Request.Ask", exploring, askForRoll],
    [true, "rolls", "Action.GroupSkill", !isGM, () => groupSkill(false)],
    [isGM, "rolls", "Action.BlindSkill", false, () => groupSkill(true)],
    [isGM, "rolls", "Field.attitude", !exploring, reaction],
    [isGM, "rolls", "Party.Encounter", false, () => checkEncounters(0)],
    [isGM, "rolls", "Party.Treasure", exploring, treasure],
    [party.gold > 0, "evening", "Action.Split", inTown || !isGM, () => forParty({ action: "split" })],
    [isGM, "evening", "Action.StartSession", !party.inSession && !fighting, startSession],
    [isGM, "evening", "Action.EndSession", party.inSession && !fighting, endSession],
    [isGM, "evening", "Story.Window", false, windows.story],
    [isGM, "evening", "Action.AwardXP", false, awardXP],
  ];
  return tasks
    .filter(([allowed]) => allowed)
    .map(([, group, key, fits, run]) => ({ ...entry(key, { run }), group, fits }));
}
