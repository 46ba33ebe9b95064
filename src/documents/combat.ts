import { snapshotAt } from "../actions/world/snapshots";
import { flagOf } from "../foundry/documents";
import { t, warn } from "../foundry/i18n";
import { combatantOf } from "../foundry/tokens";
import { initiativeTerms } from "../rules/combat/order";
import { isCreature } from "../rules/creatures/types";
import { die, formatFormula } from "../rules/dice/formula";
import { sum } from "../rules/dice/terms";

type Fighter = Combatant.Implementation;

const rollQuietly = async (combatant: Fighter): Promise<number> =>
  (await combatant.getInitiativeRoll().evaluate({ allowInteractive: false })).total;

/** A summon stands where its summoner does in the order. */
const leaderOf = (combatant: Fighter): Fighter =>
  combatant.parent.combatants.get(flagOf(combatant, "leader") as string) ?? combatant;

const isFoe = (combatant: Fighter): number => Number(combatant.actor?.type === "monster");

/** The tracker's skull marks the combatant as well as its actor, and the mark would outlive a revival. */
export function clearDefeat({ statuses, parent }: ActiveEffect.Implementation): void {
  if (!game.user.isActiveGM || !statuses.has("dead") || !(parent instanceof Actor) || parent.statuses.has("dead"))
    return;
  for (const combat of game.combats) {
    const combatant = combatantOf(combat, parent.uuid);
    if (combatant?.defeated) void combatant.update({ defeated: false });
  }
}

export class GameCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override getInitiativeRoll(): Roll {
    const creature = snapshotAt(this.actor?.uuid ?? "");
    return new Roll(formatFormula({ dice: [die(6)], flat: isCreature(creature) ? sum(initiativeTerms(creature)) : 0 }));
  }

  override get isDefeated(): boolean {
    return super.isDefeated || ["fled", "surrendered"].some((status) => this.actor?.statuses.has(status));
  }

  /** Someone who joins a fight that has begun rolls at once. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent.started && !Number.isFinite(this.initiative))
      this.updateSource({ initiative: await rollQuietly(this) });
    return undefined;
  }
}

export class GameCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async startCombat(): Promise<this> {
    // The writer and a GM may both be starting it.
    if (this.started) return this;
    const busy = this.#heroFightingElsewhere();
    if (busy) {
      warn(t("Refuse.OtherFight", { name: busy.name }));
      return this;
    }
    const updates = [];
    for (const combatant of this.combatants) {
      if (!Number.isFinite(combatant.initiative))
        updates.push({ _id: combatant.id, initiative: await rollQuietly(combatant) });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return super.startCombat();
  }

  /** Someone in two fights would have two turns in each round. */
  #heroFightingElsewhere(): Actor.Implementation | undefined {
    const others = game.combats.filter(({ started, id }) => started && id !== this.id);
    return this.combatants.contents
      .flatMap(({ actor }) => (actor?.type === "character" ? actor : []))
      .find(({ uuid }) => others.some((combat) => combatantOf(combat, uuid)));
  }

  /** Characters win ties. Foundry calls this unbound. */
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    const first = leaderOf(a);
    const second = leaderOf(b);
    const byId = (x: Fighter, y: Fighter): number => (x.id ?? "").localeCompare(y.id ?? "");
    if (first === second) return Number(a !== first) - Number(b !== second) || byId(a, b);
    return (
      (second.initiative ?? -1e9) - (first.initiative ?? -1e9) || isFoe(first) - isFoe(second) || byId(first, second)
    );
  }
}
