// The evening in a few lines, from the cards that everyone saw and that still stand.
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { kindName } from "../../rules/combat/letters";
import { addExactly } from "../../rules/money";
import { sameValue } from "../../rules/schema/values";
import { text, type Label } from "../../rules/text";
import type { QuestStage } from "../../rules/vocabulary";
import { say } from "../world/wording";
import { allCards, type CardMessage } from "./card";
import { forParty } from "./party-actions";
import type { Performed } from "./posting";

const MAX_NAMES = 12;

function listed(names: string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
  return [...counted.slice(0, MAX_NAMES), ...(counted.length > MAX_NAMES ? ["…"] : [])].join(", ");
}

const FINDS = ["victory", "treasure", "findTreasure", "payHoard", "openChest", "workChest", "moveQuest", "steal"];

function recapOf(cards: CardMessage[]): Label[] {
  const told = cards
    .filter(({ whisper, system }) => system.status === "done" && !whisper.length)
    .map(({ system }) => system);
  const rowsOf = (key: string, from = told) =>
    from.flatMap(({ rows, faces }) =>
      rows.flatMap(({ who, label, amount = 1, secret }) => {
        const face = faces.find(({ id }) => id === who);
        return typeof label !== "string" && label.key === key && !secret && face && !face.hidden
          ? [{ data: label.data, who, amount, face: face.name }]
          : [];
      }),
    );
  const quests = (stage: QuestStage): string[] =>
    told.flatMap(({ outcome: { title, remarks } }) =>
      remarks.some((remark) => sameValue(remark, text(`Quest.News.${stage}`))) ? say(title) : [],
    );
  const finds = told.filter(({ request }) => FINDS.includes(request.action));
  const gold = rowsOf("Row.GoldGained", finds).reduce((total, { amount }) => addExactly(total, amount), 0);
  const beaten = told.flatMap(({ request }) => (request.action === "victory" ? request.claims : []));
  const wasSeen = (id: string): boolean =>
    told.some(({ faces }) => faces.some((face) => face.id === id && !face.hidden));
  const isDead = ({ who }: { who: string }): boolean => actorAt(who)?.statuses.has("dead") === true;
  const lines: [key: string, names: string[]][] = [
    ["Recap.Places", [...new Set(rowsOf("Travel.Arrives").map(({ data }) => say(data?.name as Label)))]],
    ["Recap.Beaten", beaten.filter(({ id }) => wasSeen(id)).map(kindName)],
    [
      "Recap.Found",
      [
        ...(gold ? [t("Chip.Price", { price: gold })] : []),
        ...rowsOf("Row.Receives", finds).map(
          ({ data, amount }) => say(data?.item as Label) + (amount > 1 ? ` × ${amount}` : ""),
        ),
      ],
    ],
    ["Recap.Begun", [...new Set(quests("active"))]],
    ["Recap.Finished", [...new Set(quests("done"))]],
    ["Recap.Failed", [...new Set(quests("failed"))]],
    [
      "Recap.Rose",
      [
        ...new Set(
          rowsOf(
            "Row.Level",
            told.filter(({ request }) => request.action !== "create"),
          ).map(({ face }) => face),
        ),
      ],
    ],
    [
      "Recap.Lost",
      [
        ...new Set(
          rowsOf("Condition.dead")
            .filter(isDead)
            .map(({ face }) => face),
        ),
      ],
    ],
  ];
  const recap = lines.filter(([, names]) => names.length).map(([key, names]) => text(key, { names: listed(names) }));
  return recap.length ? recap : [text("Recap.Quiet")];
}

/** Ends the session, with a recap of what has happened since it began. */
export function closeSession(order: { success?: boolean; xp?: number }): Performed {
  const cards = allCards();
  const began = cards.findLastIndex(
    ({ system }) => system.status === "done" && ["startSession", "endSession"].includes(system.request.action),
  );
  return forParty({ action: "endSession", ...order, recap: recapOf(cards.slice(began + 1)) });
}
