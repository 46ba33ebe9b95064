import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { sum } from "../../rules/dice/terms";
import { act } from "../shared/kit/act";
import { confirm } from "../shared/kit/prompts";

/** Says what the level will bring before it is taken. */
export async function askLevelUp({ uuid }: { uuid: string }): Promise<unknown> {
  const draft = draftAround({ actor: uuid });
  const person = draft.person(uuid);
  const level = person.level + 1;
  const { magic } = draft.rules;
  const mana = sum(magic.manaTerms({ ...person, level })) - sum(magic.manaTerms(person));
  const gains = [
    t("Level.HitDie", { die: person.hitDie }),
    mana ? t("Level.Mana", { mana }) : "",
    t("Level.Rest"),
  ].join(" ");
  const agreed = await confirm(t("Row.Level", { level }), gains, t("Action.LevelUp"));
  return agreed && act({ action: "levelUp", actor: uuid });
}
