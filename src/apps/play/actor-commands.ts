import { draftAround } from "../../actions/world/snapshots";
import { say } from "../../actions/world/wording";
import { catalogue } from "../../foundry/compendiums";
import { fetchItem, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isOn } from "../../foundry/settings";
import { iconPath } from "../../foundry/system";
import { resistanceTerms, type CheckKind } from "../../rules/checks/checks";
import { SKILL_RULES } from "../../rules/checks/skills";
import { isInnate } from "../../rules/items/give";
import { isStone } from "../../rules/items/types";
import { ELEMENTS, type Skill } from "../../rules/vocabulary";
import { act } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/dispatch";
import { ask, menu, pick, type MenuEntry } from "../shared/kit/prompts";
import { creatureOf } from "../views/creature";
import { addItem, socketStone } from "./drops";
import { chooseExtra } from "./features";
import { FIGHT_COMMANDS } from "./fight-commands";
import { isSet } from "./hotbar";
import { chooseHolder, giveGoldAway, itemMenu } from "./item-menu";
import { RETAINER_COMMANDS } from "./retainer-commands";
import { specialMove } from "./special-moves";
import { askCopy } from "./town-commands";
import { useFromWindow } from "./use-item";

const ticked = (answers: object): string[] =>
  Object.entries(answers).flatMap(([name, value]) => (value === true ? [name] : []));

function tickBoxes(actor: string, kind: CheckKind | "skill", subject: string) {
  const draft = draftAround({ actor });
  const boxes = draft.rules.tickBoxes(draft, draft.creature(actor), kind, subject);
  return Object.fromEntries(boxes.map(({ id, label }) => [id, { label: say(label), value: false }]));
}

const modifierQuestion = () => ({ modifier: { label: t("Prompt.Modifier"), value: 0 } });

async function rollAbility(
  kind: CheckKind,
  actor: Actor.Implementation,
  { value: ability, ask: askFirst }: Click,
): Promise<unknown> {
  const { uuid } = actor;
  const title = t(kind === "save" ? "Roll.Save" : "Roll.Check", { ability: t(`Ability.${ability}`) });
  if (!askFirst) return act({ action: "check", actor: uuid, kind, ability });
  const wards = ELEMENTS.filter((element) => resistanceTerms(creatureOf(actor), [element]).length).map(
    (element) => [element, t(`Damage.${element}`)] as const,
  );
  const threats = kind === "save" ? [["afraid", t("Prompt.Fear")] as const, ...wards] : [];
  const ticks = Object.fromEntries(
    threats.map(([id, threat]) => [id, { label: t("Prompt.Against", { threat }), value: false }]),
  );
  const answers = await ask(title, t("Action.Roll"), {
    ...modifierQuestion(),
    ...ticks,
    ...tickBoxes(uuid, kind, ability),
  });
  return (
    answers &&
    act({ action: "check", actor: uuid, kind, ability, modifier: answers.modifier, against: ticked(answers) })
  );
}

async function rollSkill({ uuid }: Actor.Implementation, { value: skill, ask: askFirst }: Click): Promise<unknown> {
  if (!askFirst) return act({ action: "skill", actor: uuid, skill });
  const names = Object.keys(SKILL_RULES[skill as Skill].circumstances ?? {});
  const ticks = Object.fromEntries(names.map((name) => [name, { label: t(`Circumstance.${name}`), value: false }]));
  const answers = await ask(t(`Skill.${skill}`), t("Action.Roll"), {
    ...modifierQuestion(),
    ...ticks,
    ...tickBoxes(uuid, "skill", skill),
  });

  return (
    answers && act({ action: "skill", actor: uuid, skill, modifier: answers.modifier, circumstances: ticked(answers) })
  );
}

const TRAITS = ["class", "feature"];

/** The keyboard's way to do what dragging from a compendium does. It also makes blank items. */
async function browse(actor: Actor.Implementation, { value: wanted }: Click): Promise<unknown> {
  const fits = (type: string): boolean => (wanted ? type === wanted : !TRAITS.includes(type));
  const typeName = (type: string): string => game.i18n.localize(`TYPES.Item.${type}`);
  const listed = (await catalogue("Item")).filter(({ type, identifier }) => fits(type) && identifier !== "unarmed");
  const copies = listed.map(({ uuid, name, img, type }): MenuEntry => ({
    label: name,
    img,
    note: typeName(type),
    run: () => fetchItem(uuid).then((item) => item && addItem(actor, item)),
  }));
  const blanks = Object.keys(CONFIG.Item.dataModels)
    .filter((type) => fits(type) && type !== "class" && (type !== "armour" || isOn("armourCounts")))
    .map((type): MenuEntry => ({
      label: t("Sheet.NewItem", { type: typeName(type) }),
      img: iconPath(`type:${type}`),
      run: () =>
        Item.implementation.create(
          { name: typeName(type), type: type as "gear" },
          { parent: actor, renderSheet: true },
        ),
    }));
  return menu(t("Sheet.AddItem"), [...copies, ...blanks]);
}

async function fillSocket(actor: Actor.Implementation, { key }: Click): Promise<unknown> {
  const loose = actor.items.filter(
    (item) => isStone(item.system.snapshot()) && !isInnate(item.system.snapshot()) && !isSet(item),
  );
  const chosen = await pick(
    t("Sheet.Loose"),
    loose.map((item) => ({ item, label: item.name, img: item.img ?? "" })),
    t("Refuse.NoLoose"),
  );
  return chosen && socketStone(actor, chosen.item, key);
}

const withItem =
  (run: (item: Item.Implementation, click: Click, actor: Actor.Implementation) => unknown) =>
  (actor: Actor.Implementation, click: Click): unknown => {
    const item = actor.items.get(click.key);
    return item && run(item, click, actor);
  };

export const ACTOR_COMMANDS: Commands<Actor.Implementation> = {
  rollCheck: (actor, click) => rollAbility("check", actor, click),
  rollSave: (actor, click) => rollAbility("save", actor, click),
  rollSkill,
  rest: ({ uuid }) => act({ action: "rest", actor: uuid }),
  rollHitPoints: ({ uuid }) => act({ action: "rollHitPoints", actor: uuid }),
  ...FIGHT_COMMANDS,
  ...RETAINER_COMMANDS,
  copyCrystal: askCopy,
  giveGold: giveGoldAway,
  setIn: withItem((item, _click, actor) => chooseHolder(actor, item)),
  chooseExtra,
  addItem: browse,
  fillSocket,
  specialMove,
  use: withItem((item, click) =>
    useFromWindow(
      item,
      { thrown: click.value === "thrown", improvised: click.value === "improvised", keep: isSet(item) },
      click.ask,
    ),
  ),
  openItem: withItem((item) => openSheet(item)),
  itemMenu: withItem((item, { control }, actor) => itemMenu(actor, item, control.closest("[data-key]"))),
};
