import { draftAround } from "../../actions/world/drafts";
import { isPlayedBy, isShownToMe } from "../../actions/world/secrets";
import { addRoad, daysLabel, siteEntries } from "../../apps/campaign/places";
import { linkRow, type Controls, type Overview } from "../../apps/prepared/controls";
import { copyButton } from "../../apps/prepared/hoard";
import { button, chips, type RowView } from "../../apps/shared/kit/widgets";
import type { PreparedPage } from "../../apps/sheet/prepared-pages";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { roadsFrom, siteHere } from "../../rules/campaign/roads";
import type { Outland } from "../../rules/creatures/types";

function placePage(controls: Controls, place: Outland): Overview {
  const { actor } = controls;
  const draft = draftAround({ actor: PARTY_UUID });
  const isShown = (uuid: string): boolean => isPlayedBy(actor) || isShownToMe(actorAt(uuid));
  const rows = roadsFrom(draft, place)
    .filter(({ to }) => isShown(to.uuid))
    .map((road): RowView => {
      const row = linkRow(road.to);
      const index = place.roads.indexOf(road);
      const path = `system.roads.${index}`;
      // A road that its other end lists is changed there.
      if (index < 0 || !controls.isEditable) return { ...row, chips: chips(daysLabel(road.days)) };
      return {
        ...row,
        field: {
          path: `${path}.days`,
          value: road.days,
          label: `${t("Field.days")}: ${row.name}`,
          unit: t("Field.days"),
        },
        buttons: controls.remove(path, row.name),
      };
    });
  const here = chips(siteHere(draft)?.id === place.id && t("Travel.YouAreHere"));
  const roads = { title: t("Field.roads"), rows, buttons: controls.edit("Travel.AddRoad", () => addRoad(actor)) };
  if (!isPlayedBy(actor)) return { chips: here, tasks: [], sections: rows.length ? [roads] : [] };
  const { encounters, odds } = place;
  const table = encounters.uuid ? linkRow(encounters) : { name: t("Travel.PartyTable"), plain: true };
  return {
    chips: here,
    tasks: [...siteEntries(actor).map((task) => controls.press(task)), copyButton(controls, "travel")],
    sections: [
      roads,
      {
        title: t("Field.encounters"),
        rows: [
          {
            ...table,
            chips: chips(t("Sheet.InSix", { chance: odds })),
            buttons: controls.isEditable
              ? [button("pickValue", "Action.Choose", { value: "system.encounters", quiet: true })]
              : [],
          },
        ],
      },
    ],
  };
}

export default {
  overview: placePage,
  isForPlayers: true,
  starters: () => [
    { label: t("Site.dungeon") },
    { label: t("Site.wilds"), img: iconPath("site:wilds"), hint: t("Prepared.About.wilds"), system: { kind: "wilds" } },
  ],
} satisfies PreparedPage<Outland>;
