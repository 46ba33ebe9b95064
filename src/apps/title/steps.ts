// What the title screen asks, one question at a time.
import { hasJoined } from "../../actions/campaign/beginning";
import { campaigns } from "../../actions/library/adventure";
import { partySnapshot } from "../../actions/records/party";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { iconPath, PARTY_UUID } from "../../foundry/system";
import { timeAt } from "../../rules/party/clock";
import { valueAt } from "../../rules/schema/values";
import { PRESETS } from "../campaign/presets";
import { whereabouts } from "../campaign/region";
import type { Chip } from "../shared/kit/widgets";

export type TitleStep = "continue" | "mode" | "campaign" | "preset" | "heroes";

/** How the game will be played. With `own`, the GM has an adventure of their own. */
export const MODES = ["alone", "together", "gm", "own"] as const;
export type Mode = (typeof MODES)[number];
const MODE_ICONS: Record<Mode, string> = {
  alone: "type:character",
  together: "type:party",
  gm: "story:book",
  own: "type:place",
};

export interface TitleOption {
  value: string;
  name: string;
  img: string;
  blurb: string;
  pressed?: "true" | "false";
  isTaken?: boolean;
  chips?: Chip[];
}

export const modeOptions = (): TitleOption[] =>
  MODES.map((value) => ({
    value,
    name: t(`Title.Mode.${value}.name`),
    blurb: t(`Title.Mode.${value}.hint`),
    img: iconPath(MODE_ICONS[value]),
  }));

export const campaignOptions = (): TitleOption[] =>
  campaigns().map(({ id, name }) => ({ value: id, name, blurb: "", img: iconPath("story:book") }));

export const presetOptions = (): TitleOption[] =>
  Object.keys(PRESETS).map((value) => ({
    value,
    name: t(`Rules.Preset.${value}`),
    blurb: t(`Title.Preset.${value}`),
    img: iconPath("type:crystal"),
  }));

export function continueOptions(): TitleOption[] {
  const { clock = 0 } = partySnapshot() ?? {};
  const where = t("Title.Where", { place: whereabouts(draftAround({ actor: PARTY_UUID })), day: timeAt(clock).day });
  return [{ value: "", name: t("Title.Continue"), blurb: where, img: iconPath("type:party") }];
}

export const heroOptions = (heroes: Actor.Implementation[], picked: ReadonlySet<string>): TitleOption[] =>
  heroes.map((hero) => ({
    value: hero.uuid,
    name: `${hero.name} · ${hero.items.find(({ type }) => type === "class")?.name ?? ""}`,
    img: hero.img ?? "",
    blurb: hasJoined(hero) ? t("Title.Joined") : firstSentenceOf(String(valueAt(hero.system, "description"))),
    pressed: picked.has(hero.uuid) || hasJoined(hero) ? "true" : "false",
    isTaken: hasJoined(hero),
    chips: picked.has(hero.uuid) ? [{ text: t("Title.Picked") }] : [],
  }));

function firstSentenceOf(html: string): string {
  const words = new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
  return /^.*?\.(?=\s|$)/s.exec(words)?.[0] ?? words;
}

/** A warrior, a thief and two mages, for someone who just wants to start. */
export const isInUsualParty = ({ system }: Actor.Implementation): boolean =>
  ["bram", "wren", "maro", "sela"].includes(String(valueAt(system, "identifier")));
