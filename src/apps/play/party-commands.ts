import { checkEncounters, forParty, passTime } from "../../actions/campaign";
import { tableAround } from "../../actions/world";
import { catalogue } from "../../foundry/compendiums";
import { actorAt } from "../../foundry/documents";
import { chosenAudience, gmsOnly } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { actorUuids, userTargets } from "../../foundry/tokens";
import { signed } from "../../rules/dice/terms";
import { partyOn } from "../../rules/party/place";
import { parseNumber } from "../../rules/typed-number";
import { SKILLS } from "../../rules/vocabulary";
import { showBattle } from "../battle/launch";
import { save, storedAt } from "../forms/edit";
import { act, FROM_WINDOW } from "../kit/act";
import type { Click, Commands } from "../kit/dispatch";
import { ask, askWords, confirm, pick } from "../kit/prompts";
import { choiceOf, companions } from "./targeting";
import { asShopper, chooseShopper } from "./town-commands";

const table = () => tableAround({ actor: PARTY_UUID });

export async function pickTable(title: string): Promise<string | undefined> {
  return (
    await pick(
      title,
      (await catalogue("RollTable")).map(({ uuid, name, img }) => ({ uuid, label: name, img })),
    )
  )?.uuid;
}

/** Sets the field named by the control to a roll table of the user's choice. */
export async function chooseTable(actor: Actor.Implementation, { value }: Click): Promise<void> {
  const uuid = await pickTable(t("Town.ChooseTable"));
  if (uuid) await save(actor, value, uuid);
}

async function startSession(): Promise<unknown> {
  const answers = await ask(
    t("Action.StartSession"),
    t("Action.OK"),
    { reroll: { label: t("Party.Reroll"), value: !table().combat } },
    t("Party.NoUndo"),
  );
  return answers && forParty({ action: "startSession", ...answers });
}

const xpQuestion = () => ({ label: t("Party.XPToShare"), value: partyOn(table()).xp });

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
  const typed = await askWords(t(value === "in" ? "Action.Deposit" : "Action.Withdraw"), t("Field.gold"));
  const amount = typed && parseNumber(typed)?.value;
  if (typeof amount === "number")
    return act({ action: "deposit", actor: member, amount: (value === "in" ? 1 : -1) * Math.abs(amount) });
  if (typed) warn(t("Input.NotNumber", { field: t("Pool.gold"), value: typed }));
  return null;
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
  dungeonTurn: () => passTime("dungeonTurn", FROM_WINDOW),
  travelTurn: () => passTime("travelTurn", FROM_WINDOW),
  camp: () => passTime("camp", FROM_WINDOW),
  townTurn: async () =>
    (await confirm(t("Time.townTurn"), `${t("Party.TownTurnHint")} ${t("Party.NoUndo")}`, t("Action.OK"))) &&
    forParty({ action: "townTurn" }, FROM_WINDOW),
  encounter: () => checkEncounters(0),
  battle: () => showBattle(),
  split: () => forParty({ action: "split" }),
  take: asShopper((member, _party, { key }) => act({ action: "take", actor: member, item: key, quantity: 1 })),
  tools: async () => (await import("../tools")).openTools(),

  async awardXP() {
    const answers = await ask(t("Action.AwardXP"), t("Action.OK"), { amount: xpQuestion() });
    return answers && forParty({ action: "awardXP", ...answers });
  },

  async treasure() {
    const uuid = await pickTable(t("Party.Treasure"));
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
    if (scene) await (await import("../../actions/adventure")).placeParty(scene);
    else warn(t("Refuse.NoScene"));
  },

  toggleLock(party, { key }) {
    const unlocked = storedAt(party, "system.unlocked") as string[];
    return save(
      party,
      "system.unlocked",
      unlocked.includes(key) ? unlocked.filter((other) => other !== key) : [...unlocked, key],
    );
  },

  toggleBench(_party, { key }) {
    const actor = actorAt(key);
    return actor && save(actor, "system.benched", !storedAt(actor, "system.benched"));
  },
};
