import { questStageIn } from "../../campaign/quests";
import { refuse } from "../../refusal";
import { plainName, text } from "../../text";
import { cannotRead, notFound, type ButtonKind } from "../kind";

/** "Name" gives it, "Name: 2" ticks off its second step, and "Name: done" or "Name: failed" ends it. */
export default {
  forGM: true,
  icon: "scroll",
  announces: true,
  example: "Cool the Well: done",
  async read(written, directory) {
    // A quest's own name may have a colon in it.
    const whole = await directory.actor(written, ["quest"]);
    const [, name = written, detail = ""] = whole
      ? []
      : (/^(.+)[:：](.*)$/.exec(written) ?? /^(.+) (\S+)$/.exec(written) ?? []);
    const quest = whole ?? (await directory.actor(name.trim(), ["quest"]));
    if (quest?.type !== "quest") notFound(/[:：]/.test(written) ? name.trim() : written);
    const stage = questStageIn(detail);
    if (stage)
      return {
        label: text("Row.EffectOn", { effect: text(`Quest.News.${stage}`), detail: quest.name }),
        press: { by: "party", request: { action: "moveQuest", to: quest.id, stage } },
      };
    const [, number = cannotRead(detail.trim())] = /^(?:step )?(\d+)$/.exec(plainName(detail)) ?? [];
    const step = Number(number) - 1;
    const { words } = quest.steps[step] ?? refuse("Refuse.NoStep", { name: quest.name, step: number });
    return {
      label: text("Quest.StepDone", { step: words }),
      press: { by: "party", request: { action: "moveQuestStep", to: quest.id, step, stage: "done" } },
    };
  },
} satisfies ButtonKind;
