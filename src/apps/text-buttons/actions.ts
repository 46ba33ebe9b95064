import { actorAt } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { actorUuids, userTargets } from "../../foundry/tokens";
import { has } from "../../rules/creatures/conditions";
import { act } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";
import { choiceOf, companions } from "../shared/play/targeting";
import type { TextAction } from "./enricher";

/** The selected tokens, else the GM's targets, else the user's own character, else their pick from the party. */
async function subjects(title: string): Promise<string[]> {
  const selected = actorUuids(canvas.tokens?.controlled.map(({ document }) => document) ?? []);
  const { isGM, character } = game.user;
  const own = character && !character.statuses.has("dead") ? [character] : [];
  const chosen = selected.length ? selected : actorUuids(isGM ? userTargets() : own);
  if (chosen.length) return chosen;
  const members = companions().filter((member) => actorAt(member.id)?.isOwner && !has(member, "dead"));
  if (!members.length) warn(t("Refuse.NoSubject"));
  const everyone = members.length > 1 ? [{ id: "", label: t("Prompt.Everyone") }] : [];
  const choice = members.length ? await pick(title, [...members.map((member) => choiceOf(member)), ...everyone]) : null;
  return choice ? members.map(({ id }) => id).filter((id) => !choice.id || id === choice.id) : [];
}

export async function playTextAction({ label, requestFor }: TextAction): Promise<void> {
  for (const actor of await subjects(label)) await act(requestFor(actor));
}
