import { say } from "../../actions/cards/wording";
import { isPlayedBy } from "../../actions/world/secrets";
import { snapshotAt } from "../../actions/world/snapshots";
import { openFor } from "../../apps/campaign/chests";
import { showEntry } from "../../apps/campaign/places";
import { shopper, shopperButton } from "../../apps/play/shopper";
import type { Controls, Overview } from "../../apps/prepared/controls";
import { copyButton, hoardSection, paidChip } from "../../apps/prepared/hoard";
import { act } from "../../apps/shared/kit/act";
import { entry } from "../../apps/shared/kit/menu";
import { pips } from "../../apps/shared/kit/pips";
import { chips, type Button, type RowView } from "../../apps/shared/kit/widgets";
import type { PreparedPage } from "../../apps/sheet/prepared-pages";
import { PUBLIC } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { CHEST_SKILLS, isTrapped } from "../../rules/campaign/chests";
import { challengeLabel } from "../../rules/campaign/roll-requests";
import { skillTerms } from "../../rules/checks/skills";
import { isPerson, type Chest } from "../../rules/creatures/types";
import { plainName } from "../../rules/text";

function trapRow({ trap }: Chest): RowView {
  const test = { kind: "save", ability: trap.save, modifier: 0 } as const;
  return {
    name: t("Section.trap"),
    img: iconPath("chest:trap"),
    chips: chips(say(challengeLabel({ test, trap })), trap.everyone && t("Prompt.Everyone")),
  };
}

const isNamed = (key: string): boolean =>
  [...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)].some(
    ({ name }) => plainName(name) === plainName(key),
  );

function lockRow({ key }: Chest): RowView {
  const warning = key && !isNamed(key) ? [{ text: t("Chest.NoSuchKey"), tone: "hurt" }] : [];
  return {
    name: t("Chest.Locked"),
    img: iconPath("skill:locks"),
    chips: chips(key && t("Chest.WithKey", { item: key })),
    tags: warning,
  };
}

/** What the member that this user acts as can try. */
function attempts(controls: Controls, chest: Chest): Button[] {
  const member = snapshotAt(shopper() ?? "");
  if (!isPerson(member) || controls.actor.pack) return [];
  const fits = {
    locks: chest.locked,
    force: chest.locked,
    search: !chest.trapFound,
    devices: chest.trapFound && !chest.disarmed,
  };
  return CHEST_SKILLS.flatMap((skill) => {
    const terms = fits[skill] && skillTerms(member, skill);
    const run = () => act({ action: "workChest", actor: member.id, to: chest.id, skill }, { audience: PUBLIC });
    return terms
      ? [
          controls.press({
            id: skill,
            label: `${t(`Chest.Try.${skill}`)} · ${pips(terms).label}`,
            hint: pips(terms).tip,
            run,
          }),
        ]
      : [];
  });
}

function chestPage(controls: Controls, chest: Chest): Overview {
  const { actor } = controls;
  const { paid, locked, trapFound, disarmed } = chest;
  const as = shopperButton();
  const tries = paid
    ? []
    : [controls.press(entry("Chest.Open", { run: () => openFor(actor) })), ...attempts(controls, chest)];
  const page = {
    chips: paid
      ? [paidChip(chest, "Chest.Opened")]
      : chips(locked && t("Chest.Locked"), trapFound && t(disarmed ? "Chest.Disarmed" : "Chest.Trapped")),
    side: as && !paid && !actor.pack ? [{ buttons: [as] }] : [],
  };
  if (!isPlayedBy(actor)) return { ...page, tasks: tries, sections: [] };
  const guards = [
    ...(locked ? [lockRow(chest)] : []),
    ...(isTrapped({ ...chest, paid: false, disarmed: false }) ? [trapRow(chest)] : []),
  ];
  return {
    ...page,
    tasks: [...tries, controls.press(showEntry(actor)), copyButton(controls, "treasure")],
    sections: [
      hoardSection(controls, chest, t("Chest.Holds")),
      { title: t("Chest.Guards"), rows: guards, note: guards.length ? "" : t("Chest.Unguarded") },
    ],
  };
}

export default {
  overview: chestPage,
  isForPlayers: true,
} satisfies PreparedPage<Chest>;
