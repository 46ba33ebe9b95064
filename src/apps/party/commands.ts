import { forParty } from "../../actions/pipeline/party-actions";
import { snapshotAt } from "../../actions/world/snapshots";
import { actorAt, openSheet } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { patch } from "../../foundry/system";
import { valueAt } from "../../rules/schema/values";
import { partyTasks } from "../campaign/party-tasks";
import { addRoad, siteEntries, travelTo } from "../campaign/places";
import { questTasks } from "../campaign/quest-views";
import { asShopper, chooseShopper } from "../play/shopper";
import { edit, editList, save } from "../shared/editing/edit";
import { act } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { runExtension } from "../shared/kit/extensions";
import { asPrompt, entryIn } from "../shared/kit/menu";
import { askGold, menu, pick } from "../shared/kit/prompts";
import { chooseTable } from "../sheet/roll-tables";
import { windows } from "../windows";

export const commands = {
  entry: (_party, { value }) => entryIn(partyTasks(), value)?.run?.([]),
  moreTasks: () => menu(t("Party.More"), asPrompt(partyTasks().filter(({ fits }) => !fits))),
  ruleSet: runExtension,
  travel: (_party, { key }) => travelTo(key),
  site(_party, { key }) {
    const site = actorAt(key);
    const open = { label: t("Action.Open"), run: () => openSheet(site) };
    if (!site || !isReferee()) return open.run();
    return menu(site.name, [
      ...asPrompt(siteEntries(site)),
      { label: t("Travel.AddRoad"), run: () => addRoad(site, undefined, true) },
      open,
    ]);
  },
  quest(_party, { key, value }) {
    const quest = snapshotAt(key);
    return quest?.type === "quest" && entryIn(questTasks(quest), value)?.run?.([]);
  },
  chooseShopper,
  chooseTable: chooseTable("Actor"),
  tools: () => windows.tools(),
  take: asShopper((member, _party, { key }) => act({ action: "take", actor: member, item: key, quantity: 1 })),

  moveGold: asShopper(async (member, _party, { value }) => {
    const amount = await askGold(t(value === "in" ? "Action.Deposit" : "Action.Withdraw"));
    return amount !== null && act({ action: "deposit", actor: member, amount: value === "in" ? amount : -amount });
  }),

  async chooseTown(party) {
    const towns = game.actors
      .filter(({ type }) => type === "town")
      .map(({ uuid, name, img }) => ({ uuid, label: name, img: img ?? "" }));
    const town = await pick(t("Field.town"), towns, t("Party.NoTown"));
    return town && save(party, "system.town", town.uuid);
  },

  async placeParty() {
    const scene = game.scenes.viewed;
    if (scene) await forParty({ action: "enterScene", scene: scene.uuid, activates: false });
    else warn(t("Refuse.NoScene"));
  },

  forget: (party, { key }) =>
    editList(party, "system.book", (book) => book.filter((page) => valueAt(page, "kind") !== key)),

  toggleLock: (party, { key }) =>
    editList(party, "system.unlocked", (unlocked) =>
      unlocked.includes(key) ? unlocked.filter((other) => other !== key) : [...unlocked, key],
    ),

  showToPlayers: (_party, { key }) =>
    actorAt(key)?.update(patch({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER })),

  toggleBench(_party, { key }) {
    const actor = actorAt(key);
    return actor && edit(actor, "system.benched", (benched) => !benched);
  },
} satisfies Commands<Actor.Implementation>;
