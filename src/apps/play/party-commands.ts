import { checkEncounters, forParty, passTurn } from "../../actions/pipeline/party-actions";
import { draftAround } from "../../actions/world/snapshots";
import { catalogue } from "../../foundry/compendiums";
import { actorAt } from "../../foundry/documents";
import { chosenAudience, gmsOnly } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { iconPath, PARTY_UUID, patch } from "../../foundry/system";
import { actorUuids, userTargets } from "../../foundry/tokens";
import { signed } from "../../rules/dice/terms";
import { partyOn } from "../../rules/party/place";
import { SKILLS } from "../../rules/vocabulary";
import { showBattle } from "../battle/launch";
import { edit, save } from "../shared/forms/edit";
import { act, FROM_WINDOW } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/dispatch";
import { ask, askGold, confirm, pick } from "../shared/kit/prompts";
import { choiceOf, companions } from "./targeting";
import { asShopper, chooseShopper } from "./town-commands";

const draft = () => draftAround({ actor: PARTY_UUID });

/** Lists the tables that give one kind of document, or only text. */
async function pickTable(title: string, gives: "Actor" | "Item"): Promise<string | undefined> {
  const listed = await catalogue("RollTable");
  const tables = await Promise.all(listed.map(({ uuid }) => fromUuid<RollTable>(uuid)));
  const other = gives === "Actor" ? "Item" : "Actor";
  const suits = (_entry: unknown, index: number): boolean => {
    const kinds = tables[index]?.results.map(({ documentUuid }) => documentUuid?.split(".").at(-2)) ?? [];
    return kinds.includes(gives) || !kinds.includes(other);
  };
  return (
    await pick(
      title,
      listed.filter(suits).map(({ uuid, name, img }) => ({ uuid, label: name, img })),
    )
  )?.uuid;
}

/** Sets the field named by the control to a roll table of the user's choice. */
export async function chooseTable(actor: Actor.Implementation, { value }: Click): Promise<void> {
  const uuid = await pickTable(t("Town.ChooseTable"), value === "system.encounters" ? "Actor" : "Item");
  if (uuid) await save(actor, value, uuid);
}

async function startSession(): Promise<unknown> {
  const answers = await ask(
    t("Action.StartSession"),
    t("Action.OK"),
    { reroll: { label: t("Party.Reroll"), value: !draft().combat } },
    t("Party.NoUndo"),
  );
  return answers && forParty({ action: "startSession", ...answers });
}

const xpQuestion = () => ({ label: t("Party.XPToShare"), value: partyOn(draft()).xp });

async function endSession(): Promise<unknown> {
  const answers = await ask(
    t("Action.EndSession"),
    t("Action.OK"),
    { xp: xpQuestion(), success: { label: t("Party.Successful"), value: true } },
    t("Party.NoUndo"),
  );
  return answers && forParty({ action: "endSession", ...answers });
}

async function groupSkill(_party: unknown, { value }: Click): Promise<unknown> {
  const chosen = await pick(
    t("Action.GroupSkill"),
    SKILLS.map((skill) => ({ skill, label: t(`Skill.${skill}`), img: iconPath(`skill:${skill}`) })),
  );
  return (
    chosen &&
    forParty(
      { action: "groupSkill", skill: chosen.skill },
      { audience: value === "blind" ? gmsOnly(true) : chosenAudience() },
    )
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

const moveGold = asShopper(async (member, _party, { value }) => {
  const amount = await askGold(t(value === "in" ? "Action.Deposit" : "Action.Withdraw"));
  return amount !== null && act({ action: "deposit", actor: member, amount: value === "in" ? amount : -amount });
});

export const PARTY_COMMANDS: Commands<Actor.Implementation> = {
  startSession,
  endSession,
  groupSkill,
  reaction,
  moveGold,
  chooseTable,
  chooseShopper,
  setPlace: (_party, { value }) => forParty({ action: "setPlace", place: value }),
  dungeonTurn: () => passTurn("dungeonTurn", FROM_WINDOW),
  travelTurn: () => passTurn("travelTurn", FROM_WINDOW),
  camp: () => passTurn("camp", FROM_WINDOW),
  townTurn: async () =>
    (await confirm(t("Time.townTurn"), `${t("Party.TownTurnHint")} ${t("Party.NoUndo")}`, t("Action.OK"))) &&
    forParty({ action: "townTurn" }, FROM_WINDOW),
  encounter: () => checkEncounters(0),
  battle: () => showBattle(),
  split: () => forParty({ action: "split" }),
  take: asShopper((member, _party, { key }) => act({ action: "take", actor: member, item: key, quantity: 1 })),
  tools: async () => (await import("../sidebar/tools")).openTools(),

  async awardXP() {
    const answers = await ask(t("Action.AwardXP"), t("Action.OK"), { amount: xpQuestion() });
    return answers && forParty({ action: "awardXP", ...answers });
  },

  async treasure() {
    const uuid = await pickTable(t("Party.Treasure"), "Item");
    return uuid && forParty({ action: "treasure", table: uuid });
  },

  async chooseTown(party) {
    const towns = game.actors
      .filter(({ type }) => type === "town")
      .map(({ uuid, name, img }) => ({ uuid, label: name, img: img ?? "" }));
    const town = await pick(t("Field.town"), towns, t("Party.NoTown"));
    return town && save(party, "system.town", town.uuid);
  },

  async placeParty() {
    const scene = game.scenes.viewed;
    if (scene) await (await import("../../actions/world/adventure")).placeParty(scene);
    else warn(t("Refuse.NoScene"));
  },

  toggleLock(party, { key }) {
    return edit(party, "system.unlocked", (stored) => {
      const unlocked = stored as string[];
      return unlocked.includes(key) ? unlocked.filter((other) => other !== key) : [...unlocked, key];
    });
  },

  showToPlayers: (_party, { key }) =>
    actorAt(key)?.update(patch({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER })),
  toggleBench(_party, { key }) {
    const actor = actorAt(key);
    return actor && edit(actor, "system.benched", (benched) => !benched);
  },
};
