import type { actions } from "./rules";
import { available } from "../../actions/library/kits";
import type { Commands } from "../../apps/shared/kit/commands";
import { buttonsOf, type Extension } from "../../apps/shared/kit/extensions";
import { entry } from "../../apps/shared/kit/menu";
import { gauge } from "../../apps/shared/kit/widgets";
import { windows } from "../../apps/windows";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { classOf } from "../../rules/creatures/class-of";
import type { Creature } from "../../rules/creatures/types";
import { requestsOf } from "../../rules/engine/optional";
import { isFinisher } from "../../rules/techniques/known";
import { MAX_SPIRIT } from "../../rules/vocabulary";
import { finisherFor, mayChangePicks, picksOf, takesPlaceOf, techniquesByLevel } from "./picks";

const request = requestsOf<typeof actions>();
const pickButton = buttonsOf<typeof commands>("techniques");

const commands = { pick: (actor) => windows.picks(actor) } satisfies Commands<Actor.Implementation>;

/** The bundled classes have a pick at each of these levels. */
const PICKING_LEVELS = 3;

const picksOwed = (hero: Creature): number =>
  hero.type === "character" && classOf(hero)
    ? Math.min(hero.level, PICKING_LEVELS) - picksOf(hero).filter((pick) => !isFinisher(pick)).length
    : 0;

export const extension: Extension = {
  commands,

  gauges({ rules }, creature) {
    const value = rules.spiritOf(creature);
    if (value === undefined) return [];
    return [
      { ...gauge("spirit", { value, max: MAX_SPIRIT }, t("Hint.spirit")), path: "system.variants.techniques.spirit" },
    ];
  },

  side(draft, hero) {
    if (hero.type !== "character" || !classOf(hero)) return [];
    if (picksOwed(hero) > 0) return [{ buttons: [pickButton("pick", "Spirit.Pick")] }];
    return mayChangePicks(draft) ? [{ buttons: [pickButton("pick", "Spirit.Change", { quiet: true })] }] : [];
  },

  battle(_draft, hero) {
    const actor = actorAt(hero.id);
    const pick = entry("Spirit.Pick", { run: () => actor && windows.picks(actor) });
    return { techniques: picksOwed(hero) > 0 ? [pick] : [] };
  },

  async picks(draft, hero) {
    const all = await available("technique");
    const own = picksOf(hero);
    const finisher = own.some(isFinisher) ? undefined : finisherFor(hero, all);
    const each = techniquesByLevel(hero, all).map((options) => {
      const picked = own.find((pick) => options.some((option) => takesPlaceOf(option, pick)));
      return {
        title: t("Spirit.AtLevel", { level: options[0]?.level ?? 1 }),
        options,
        held: picked && (options.find(({ identifier }) => identifier === picked.identifier) ?? picked),
        fixed: picked && !mayChangePicks(draft) ? t("Spirit.OnlyInTown") : undefined,
      };
    });
    return {
      each: [...each, ...(finisher ? [{ title: t("Spirit.Finisher"), options: [finisher] }] : [])],
      request: (chosen) =>
        request("pickTechniques", hero.id, { techniques: chosen.filter((item) => item.type === "technique") }),
    };
  },
};
