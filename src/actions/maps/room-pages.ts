// The words of a map's journal.
import { escapeHtml, t } from "../../foundry/i18n";

/** A line of steps, and those under it. */
type Line = [steps: string, ...under: Line[]];

const LAIR_OPENINGS = ["stirs", "eyes", "waiting"];
const TRAPS = { darts: "dex", pit: "dex", fumes: "con" };

/** Someone else's words must not become a button, a roll or a link. */
const asPlainHtml = (words: string): string => escapeHtml(words.replace(/\[(?=\[)|@(?=\w+\[)/g, "$& "));

export const paragraphOf = (words: string): string => (words ? `<p>${asPlainHtml(words)}</p>` : "");

export const linkParagraph = (uuid: string): string =>
  `<p>${escapeHtml(t("Map.Pages.ChestHere"))} @UUID[${uuid}]{${escapeHtml(t("Explore.Chest"))}}</p>`;

const listOf = (lines: Line[]): string =>
  lines.length
    ? `<ul>${lines.map(([steps, ...under]) => `<li><p>${escapeHtml(steps)}</p>${listOf(under)}</li>`).join("")}</ul>`
    : "";

export const wayInHtml = (story: string, scene: string): string =>
  `${story ? `<blockquote>${paragraphOf(story)}</blockquote>` : ""}<p>[[/scene ${scene}]]</p>${paragraphOf(t("Map.Pages.Advice"))}`;

export function lairHtml(encounter: string, room: number, isBoss: boolean): string {
  const opening = isBoss ? "boss" : (LAIR_OPENINGS[room % LAIR_OPENINGS.length] ?? "");
  const condition = `[[/if not beaten ${encounter}]]{${t("Map.Pages.Unbeaten")}}`;
  const won: Line[] = isBoss ? [[`[[/won]] [[/say ${t("Map.Pages.Won")}]]`]] : [];
  return listOf([[condition, [`[[/say ${t(`Map.Lair.${opening}`)}]]`], [`[[/fight ${encounter}]]`, ...won]]]);
}

export function trapHtml(room: number, faces: number): string {
  const kinds = Object.entries(TRAPS);
  const [kind = "", save = ""] = kinds[room % kinds.length] ?? [];
  const springs = `[[/say ${t(`Map.Trap.${kind}.springs`)}]] [[/trap ${save} 1d${faces}]]`;
  const searching: Line = [
    "[[/skill search]]",
    [`[[/pass]] [[/say ${t("Map.Pages.TrapFound")}]]`],
    [`[[/fail]] ${springs}`],
  ];
  return listOf([
    [
      "[[/once]]",
      [`[[/say ${t(`Map.Trap.${kind}.sign`)}]]`],
      [`[[/choice ${t("Map.Pages.LookFirst")}]]`, searching],
      [`[[/choice ${t("Map.Pages.HurryOn")}]]`, [springs]],
    ],
  ]);
}
