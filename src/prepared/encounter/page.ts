import { inWorldWhole } from "../../actions/campaign/import-requests";
import { say } from "../../actions/cards/wording";
import { forecastOf } from "../../actions/forecast/encounters";
import { linkTo } from "../../actions/library/imports";
import { forParty } from "../../actions/pipeline/party-actions";
import { OUT } from "../../actions/records/claims";
import { addFoe, playEncounter, selectedMonsters } from "../../apps/campaign/fights";
import { pickLink } from "../../apps/campaign/pick-link";
import { linkRow, type Controls, type Overview } from "../../apps/prepared/controls";
import { copyButton, hoardSection, paidChip } from "../../apps/prepared/hoard";
import { editList } from "../../apps/shared/editing/edit";
import { entry } from "../../apps/shared/kit/menu";
import { chips, type RowView } from "../../apps/shared/kit/widgets";
import type { PreparedPage } from "../../apps/sheet/prepared-pages";
import { combatAt, documentAt } from "../../foundry/documents";
import { gmsOnly } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Encounter } from "../../rules/creatures/types";
import { asRefused } from "../../rules/refusal";
import { valueAt } from "../../rules/schema/values";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Forecasts that this client has made for a party other than the saved one's. Looking at a sheet saves nothing. */
const finished = new WeakMap<Promise<unknown>, Encounter["forecast"]>();

async function forecastSection(
  { actor }: Controls,
  encounter: Encounter,
): Promise<Pick<Overview, "tiles"> & { note: string }> {
  try {
    const { saved, fresh } = await forecastOf(encounter);
    const figures = saved ?? (fresh && finished.get(fresh));
    if (!figures) {
      fresh
        ?.then((made) => finished.set(fresh, made))
        .then(() => {
          actor.render();
        }, console.error);
      return { note: t("Encounter.Forecasting") };
    }
    const tiles = [
      { label: t("Forecast.Victory"), value: percent(figures.winRate) },
      { label: t("Forecast.Death"), value: percent(figures.deathRate) },
      { label: t("Forecast.Rounds"), value: figures.meanRounds.toFixed(1) },
    ];
    return { tiles, note: t("Encounter.ForecastHint") };
  } catch (error) {
    return { note: say(asRefused(error).refused) };
  }
}

function foeRows(controls: Controls, { foes, tokens }: Encounter): RowView[] {
  const listed = foes.map(({ actor, count, fromLevels }, index): RowView => {
    const row = linkRow(actor);
    const path = `system.foes.${index}`;
    return {
      ...row,
      tags: [...(row.tags ?? []), ...chips(fromLevels && t("Encounter.FromLevels", { levels: fromLevels }))],
      field: { path: `${path}.count`, value: count, label: `${t("Field.howMany")}: ${row.name}`, unit: "×" },
      buttons: controls.remove(path, row.name),
    };
  });
  const placed = tokens.map((link, index): RowView => {
    const token = documentAt(link.uuid) as TokenDocument.Implementation | undefined;
    const isBeaten = OUT.some((out) => token?.actor?.statuses.has(out));
    return {
      ...linkRow(link),
      subject: token?.actor?.uuid ?? link.uuid,
      img: token?.texture.src ?? iconPath("unseen"),
      chips: chips(
        token ? t("Encounter.OnScene", { scene: token.parent?.name ?? "" }) : "",
        isBeaten && t("Row.Defeated"),
      ),
      buttons: controls.remove(`system.tokens.${index}`, link.name),
    };
  });
  return [...listed, ...placed];
}

async function encounterPage(controls: Controls, encounter: Encounter): Promise<Overview> {
  const { actor } = controls;
  const addMonster = async (): Promise<unknown> => {
    const link = await pickLink("monster", t("Battle.AddMonster"));
    return link && addFoe(actor, link);
  };
  const addTokens = (): Promise<void> => {
    const selected = selectedMonsters().map(linkTo);
    return editList(actor, "system.tokens", (listed) => [
      ...listed,
      ...selected.filter(({ uuid }) => !listed.some((other) => valueAt(other, "uuid") === uuid)),
    ]);
  };
  const pay = async (): Promise<unknown> => forParty({ action: "payHoard", to: await inWorldWhole(actor.uuid) });
  const reset = (): Promise<unknown> => forParty({ action: "resetEncounter", to: actor.uuid }, { audience: gmsOnly() });
  const beaten = encounter.paid ? 0 : encounter.roster.filter((member) => member.beaten).length;
  const { tiles, note } = await forecastSection(controls, encounter);
  const rows = foeRows(controls, encounter);
  const isOn = combatAt(encounter.combat)?.started === true;
  return {
    tiles,
    chips: [
      ...chips(
        encounter.surprise && t(`Surprise.${encounter.surprise}`),
        beaten && t("Encounter.Beaten", { count: beaten }),
      ),
      paidChip(encounter, "Hoard.Paid"),
    ],
    tasks: [
      controls.press(
        entry(isOn ? "Battle.Title" : "Battle.Fight", {
          hint: isOn ? undefined : t("Encounter.FightHint"),
          run: (_, asks) => playEncounter(actor.uuid, isOn || asks),
        }),
      ),
      ...(encounter.paid ? [] : [controls.press(entry("Hoard.Pay", { hint: t("Hoard.PayHint"), run: pay }))]),
      ...(encounter.paid || encounter.roster.length
        ? [controls.press(entry("Encounter.Reset", { hint: t("Encounter.ResetHint"), run: reset }))]
        : []),
      copyButton(controls, "fight"),
    ],
    side: rows.length ? [{ note }] : [],
    sections: [
      {
        title: t("Field.foes"),
        rows,
        note: rows.length ? "" : t("Encounter.Empty"),
        buttons: [
          ...controls.edit("Battle.AddMonster", addMonster),
          ...controls.edit("Encounter.AddTokens", addTokens),
        ],
      },
      hoardSection(controls, encounter, t("Party.Treasure")),
    ],
  };
}

export default {
  overview: encounterPage,
  takeActor: (encounter, dropped) => dropped.type === "monster" && addFoe(encounter, linkTo(dropped)),
} satisfies PreparedPage<Encounter>;
