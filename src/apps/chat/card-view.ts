import { isAboutCard, type CardMessage } from "../../actions/card";
import { APPLY } from "../../actions/commit/ledger";
import { canUndo } from "../../actions/follow-ups";
import { mayAsk } from "../../actions/permissions";
import { explain, knowsNumbers, say, seenAs } from "../../actions/wording";
import { GameRoll } from "../../dice/rolls";
import { enrich, t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Row } from "../../rules/engine/table";
import { button, pips, type Button } from "../kit/widgets";

/** One short line for the dice: "[4, 6] +3 = INT 3". */
function rollTip(roll: GameRoll): string {
  const { roller, parts } = roll.notes;
  return [`[${roll.faces.join(", ")}]`, parts.length && knowsNumbers(roller) ? explain(parts) : ""].join(" ").trim();
}

function rollView(roll: GameRoll, { system }: CardMessage) {
  const { label, roller, parts, success } = roll.notes;
  const known = knowsNumbers(roller);
  const judged = (roll.kind === "skill" || roll.kind === "check") && success !== undefined;
  return {
    label: say(label, system.faces),
    roller: roller === system.request.actor ? "" : seenAs(roller, system.faces).name,
    formula: known && roll.kind !== "skill" ? roll.formula.replaceAll(" ", "") : "",
    total: roll.total,
    tip: roll.kind === "skill" ? "" : rollTip(roll),
    chance: roll.kind === "skill" && known ? pips(parts) : null,
    verdict: judged ? { text: t(success ? "Card.Success" : "Card.Failure"), tone: success ? "heal" : "hurt" } : null,
  };
}

/** A fall joins the row of the hit that caused it. */
function mergeFalls(rows: readonly Row[]): Row[] {
  return rows.reduce<Row[]>((merged, row) => {
    const last = merged.at(-1);
    if (row.tone !== "fall" || last?.who !== row.who || !last.terms) return [...merged, row];
    return merged.with(-1, { ...last, label: row.label, tone: "fall" });
  }, []);
}

function rowView({ who, label, amount, terms, tone = "plain" }: Row, { system: { faces } }: CardMessage) {
  const face = seenAs(who, faces);
  const text = say(label, faces);
  return {
    ...face,
    text,
    long: text.length > 12,
    tone,
    amount: amount === undefined ? "" : String(amount),
    tip: terms && explain(terms, String(amount)),
  };
}

function buttonsOn(message: CardMessage): Button[] {
  const { id, system } = message;
  const { status, request, held, outcome, offers, spent } = system;
  const buttons: Button[] = [];
  const mine = mayAsk(game.user, system);
  if (status === "waiting" && !spent.includes(APPLY + id) && (held ? game.user.isGM : mine && outcome.unaimed))
    buttons.push(button("apply", "Action.Apply"));
  if (status === "refused" && message.isAuthor && mine && !isAboutCard(request) && !system.follows)
    buttons.push(button("retry", "Action.Retry"));
  for (const [index, offer] of offers.entries()) {
    const open =
      status === "done" &&
      !spent.some((key) => key.startsWith(`offer:${id}`)) &&
      mayAsk(game.user, { request: offer.request, follows: id });
    if (open) buttons.push({ action: "offer", value: String(index), label: say(offer.label, system.faces) });
  }
  if (canUndo(message) && mayAsk(game.user, { request: { action: "undo", actor: request.actor }, follows: id }))
    buttons.push(button("undo", "Action.Undo"));
  return buttons;
}

function statusLine({ system }: CardMessage): string {
  const { status, reason, differences, held, faces } = system;
  if (status === "failed")
    return t("Card.Failed", { reason: reason ? say(reason, faces) : "", count: differences.length });
  if (reason) return say(reason, faces);
  if (status === "waiting") return t(held ? "Card.AwaitingGM" : "Card.NoTarget");
  return status === "done" && !differences.length && !system.spent.length ? "" : t(`Status.${status}`);
}

export async function cardView(message: CardMessage): Promise<object> {
  const { outcome, request, faces, rows, status, description } = message.system;
  const actor = seenAs(request.actor, faces);
  // What a hidden monster attacks with would say what it is.
  const veiled = actor.id === "";
  const img = /^[\w-]+:[\w-]+$/.test(outcome.img) ? iconPath(outcome.img) : outcome.img;
  return {
    status,
    title: veiled ? t("Card.UnseenActs") : say(outcome.title, faces),
    img: (!veiled && img) || actor.img,
    subtitle: veiled
      ? ""
      : [...(actor.hidden ? [actor.name] : []), ...outcome.remarks].map((remark) => say(remark, faces)).join(" · "),
    description: description && (await enrich(description)),
    rolls: message.rolls.filter((roll) => roll instanceof GameRoll).map((roll) => rollView(roll, message)),
    rows: status === "refused" ? [] : mergeFalls(rows).map((row) => rowView(row, message)),
    statusLine: statusLine(message),
    buttons: buttonsOn(message),
  };
}
