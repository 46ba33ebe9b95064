import { canUndo, documentUsedIn, isTold, mayUndo, wasFought, type CardMessage } from "../../actions/cards/card";
import { isCommitted } from "../../actions/cards/ledger";
import { explain, linesSeen, lineWords, rollTip } from "../../actions/cards/lines";
import { say, seenAs } from "../../actions/cards/wording";
import { timeKey } from "../../actions/pipeline/party-actions";
import { knowsNumbers } from "../../actions/world/secrets";
import { GameRoll } from "../../dice/rolls";
import { actorAt } from "../../foundry/documents";
import { enrich, t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { iconPath } from "../../foundry/system";
import { spanOf } from "../../rules/party/clock";
import { pips } from "../shared/kit/pips";
import { button, type Button } from "../shared/kit/widgets";
import type { Choices } from "./choices";

/** More rolls than this are folded away. */
const ROLLS_SHOWN = 4;

function rollView(roll: GameRoll, { system }: CardMessage) {
  const { label, roller, parts, success } = roll.notes;
  const known = knowsNumbers(roller);
  const judged = (roll.kind === "skill" || roll.kind === "check") && success !== undefined;
  return {
    label: say(label, system.faces),
    roller: roller === system.request.actor ? "" : seenAs(roller, system.faces).name,
    formula: known && roll.kind !== "skill" ? roll.formula.replaceAll(" ", "") : "",
    total: roll.notes.separate ? roll.faces.join(" ") : roll.total,
    tip: roll.kind === "skill" ? "" : rollTip(roll),
    chance: roll.kind === "skill" && known ? pips(parts) : null,
    verdict: judged ? { text: t(success ? "Card.Success" : "Card.Failure"), tone: success ? "heal" : "hurt" } : null,
  };
}

type SeenLine = ReturnType<typeof linesSeen>[number];

/** A fall, or what is left of a summon's dice, joins the row of the hit that caused it. */
function mergeFalls(rows: readonly SeenLine[]): SeenLine[] {
  return rows.reduce<SeenLine[]>((merged, row) => {
    const last = merged.at(-1);
    if ((row.tone !== "fall" && !row.dice) || last?.who !== row.who || !last.terms) return [...merged, row];
    return merged.with(-1, { ...last, ...(row.dice ? { dice: row.dice } : { label: row.label, tone: "fall" }) });
  }, []);
}

function rowView(row: SeenLine, { system: { faces, request } }: CardMessage) {
  const { who, by, amount, terms, dice, voice, tone = "plain" } = row;
  const seen = seenAs(who, faces);
  const face = by && by !== request.actor ? { ...seen, name: `${seenAs(by, faces).name} → ${seen.name}` } : seen;
  const words = lineWords(row, faces);
  return {
    ...face,
    ...words,
    dice,
    voice,
    long: words.text.length > 12 || face !== seen,
    tone,
    tip: terms && explain(terms, String(amount)),
  };
}

/** What a card still puts to this user. Who may ask for what is known only to the rules, which load for it. */
async function choicesOn(message: CardMessage): Promise<Choices> {
  const { status, offers } = message.system;
  const asks = offers.length > 0 || status === "waiting" || status === "refused" || isTold(message.system.request);
  return asks ? (await import("./choices")).choicesOn(message) : { offers: [], buttons: [] };
}

function buttonsOn(message: CardMessage): Button[] {
  const { system } = message;
  const { outcome, spent } = system;
  const buttons: Button[] = [];

  if (isReferee() && outcome.met?.length)
    buttons.push(
      wasFought(message) ? button("fight", "Battle.Title", { quiet: true }) : button("fight", "Battle.Fight"),
    );
  if (isReferee() && outcome.takes && isCommitted(system) && !spent.includes(timeKey(message)) && !system.at?.combat)
    buttons.push({
      action: "passTime",
      label: t("Time.Pass", { time: say(spanOf(outcome.takes.minutes)) }),
      quiet: true,
    });
  if (isCommitted(system) && actorAt(outcome.shows ?? "")?.visible)
    buttons.push(button("look", "Prepared.Look", { quiet: true }));

  if (canUndo(message) && mayUndo(game.user, message)) buttons.push(button("undo", "Action.Undo"));
  return buttons;
}

function statusLine({ system }: CardMessage): string {
  const { status, reason, differences, held, faces } = system;
  if (status === "failed")
    return t("Card.Failed", { reason: reason ? say(reason, faces) : "", count: differences.length });
  if (reason) return say(reason, faces);
  if (status === "waiting")
    return t(held || (system.outcome.unaimed?.byGM && !isReferee()) ? "Card.AwaitingGM" : "Card.NoTarget");
  const goesWithoutSaying = isTold(system.request) || (!differences.length && !system.spent.length);
  return status === "done" && goesWithoutSaying ? "" : t(`Status.${status}`);
}

export async function cardView(message: CardMessage) {
  const { offers, buttons } = await choicesOn(message);
  const { outcome, request, faces, status, description } = message.system;
  const actor = seenAs(request.actor, faces);
  // What a hidden monster attacks with would say what it is.
  const veiled = actor.id === "";

  const rolls = message.rolls
    .filter((roll) => roll instanceof GameRoll)
    .filter(({ notes: { roller } }) => roller === request.actor || seenAs(roller, faces).id !== "")
    .map((roll) => rollView(roll, message));
  const img = /^[\w-]+:[\w-]+$/.test(outcome.img) ? iconPath(outcome.img) : outcome.img;
  return {
    status,
    title: veiled ? t("Card.UnseenActs") : say(outcome.title, faces),
    img: (!veiled && img) || actor.img,
    subtitle: veiled
      ? ""
      : [
          ...(actor.hidden ? [actor.name] : []),
          ...(request.action === "reply" ? [message.author?.name ?? ""] : []),
          ...outcome.remarks,
        ]
          .map((remark) => say(remark, faces))
          .join(" · "),
    description: !veiled && description && (await enrich(description, documentUsedIn(request))),
    prose: status === "refused" ? [] : outcome.prose?.map((line) => say(line, faces)),
    rolls,
    manyRolls: rolls.length > ROLLS_SHOWN,
    dice: offers.filter(({ die }) => die).map((offer) => ({ ...offer, chosen: offer.die === "chosen" })),
    rows: status === "refused" ? [] : mergeFalls(linesSeen(message.system)).map((row) => rowView(row, message)),
    statusLine: statusLine(message),
    buttons: [...offers.filter(({ die }) => !die), ...buttons, ...buttonsOn(message)],
  };
}
