import { allCards, type CardMessage } from "../../actions/card";
import { say, seenAs } from "../../actions/wording";
import type { Row } from "../../rules/engine/table";

const POP_MS = 1400;
const STAGGER_MS = 250;

const rowText = ({ who, label, amount }: Row, { system: { faces } }: CardMessage): string =>
  [seenAs(who, faces).name, say(label, faces), amount].filter((piece) => piece !== undefined).join(" ");

/** A card as one line, for the message bar and for screen readers. */
export function summaryOf(message: CardMessage): string {
  const { outcome, request, faces, rows } = message.system;
  const actor = seenAs(request.actor, faces);
  const headline = actor.id ? `${actor.name}: ${say(outcome.title, faces)}` : actor.name;
  return [headline, ...rows.map((row) => rowText(row, message))].join(" · ");
}

export function spoilsOf(combat: string): string[] {
  const message = allCards().findLast(
    ({ system: { request, status } }) => request.action === "victory" && request.combat === combat && status === "done",
  );
  return (
    message?.system.rows.map(({ label, amount }) =>
      [say(label, message.system.faces), amount].join(amount === undefined ? "" : ": "),
    ) ?? []
  );
}

/** Pops each result over its figure. The pops live outside the parts, so a redraw doesn't cut them short. */
export function popResults(frame: HTMLElement, message: CardMessage): void {
  const origin = frame.getBoundingClientRect();
  const counts = new Map<string, number>();
  for (const { who, label, amount, tone = "plain" } of message.system.rows) {
    const figure = [...frame.querySelectorAll<HTMLElement>(".jrpg-figure")].find(
      ({ dataset }) => dataset.value === who,
    );
    const words = amount === undefined ? say(label, message.system.faces) : `${tone === "hurt" ? "" : "+"}${amount}`;
    if (!figure || (amount !== undefined && tone !== "hurt" && tone !== "heal")) continue;
    const { left, top, width, height } = figure.getBoundingClientRect();
    const delay = (counts.get(who) ?? 0) * STAGGER_MS;
    counts.set(who, (counts.get(who) ?? 0) + 1);
    const pop = Object.assign(frame.ownerDocument.createElement("span"), {
      className: `jrpg-pop is-${amount === undefined ? "word" : tone}`,
      textContent: words,
      ariaHidden: "true",
    });
    Object.assign(pop.style, {
      left: `${left - origin.left + width / 2}px`,
      top: `${top - origin.top + height / 4 + delay / 8}px`,
      animationDelay: `${delay}ms`,
    });
    frame.append(pop);
    setTimeout(() => {
      pop.remove();
    }, POP_MS + delay);
  }
}
