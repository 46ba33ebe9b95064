import { element } from "../core/strict.js";
import { button, iconButton, toolbar } from "./widgets.js";

export async function addToCombat(tokens) {
  const combat = game.combat ?? (await Combat.create({ active: true }));
  const newcomers = tokens.filter((token) => !combat.combatants.some(({ tokenId }) => tokenId === token.id));
  const data = newcomers.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

/** The skull sets the combatant's own flag as well as the status. */
async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated });
}

function row(combatant) {
  const { name, img, initiative, isDefeated, combat } = combatant;
  return element(
    "li",
    {
      className: `combatant ${combat.combatant === combatant ? "active" : ""}`,
      dataset: { combatantId: combatant.id },
    },
    element("img", { src: img ?? "", alt: "" }),
    element(isDefeated ? "s" : "span", { className: "entry-name" }, name),
    initiative === null
      ? combatant.isOwner && iconButton("dice", "Roll initiative", () => combat.rollInitiative([combatant.id]))
      : String(initiative),
    game.user.isGM && iconButton("skull", "Mark defeated", () => toggleDefeated(combatant)),
    game.user.isGM && iconButton("xmark", "Remove", () => combatant.delete()),
  );
}

function controls(combat) {
  if (!game.user.isGM) return [combat?.combatant?.isOwner && button("End turn", () => combat.nextTurn())];
  const addAll = game.scenes.viewed && button("Add all tokens", () => addToCombat(game.scenes.viewed.tokens.contents));
  if (!combat) return [addAll];
  const end = button("End combat", () => combat.endCombat());
  if (!combat.started) return [addAll, button("Begin combat", () => combat.startCombat()), end];
  return [
    button("Previous turn", () => combat.previousTurn()),
    button("Next turn", () => combat.nextTurn()),
    button("Next round", () => combat.nextRound()),
    end,
  ];
}

export function combatTab() {
  const { combat } = game;
  const rows = combat?.turns.filter(({ hidden }) => game.user.isGM || !hidden).map(row) ?? [];
  const header = element(
    "header",
    { className: "combat-tracker-header toolbar" },
    combat?.started ? `Round ${combat.round}` : "No fight has begun",
  );
  return [header, element("ol", { className: "directory" }, rows), toolbar(...controls(combat))];
}
