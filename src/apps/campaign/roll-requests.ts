import { say } from "../../actions/cards/wording";
import { actorAt } from "../../foundry/documents";
import { chosenAudience } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { actorUuids, userTargets } from "../../foundry/tokens";
import type { Unassigned } from "../../rules/buttons/kind";
import { testLabel, type Test } from "../../rules/campaign/roll-requests";
import { checkTerms } from "../../rules/checks/checks";
import { chanceOf, skillTerms } from "../../rules/checks/skills";
import { has, isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import { signed, sum, term } from "../../rules/dice/terms";
import type { Request } from "../../rules/engine/requests";
import { ABILITIES, SKILLS } from "../../rules/vocabulary";
import { act } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";
import { choiceOf, companions } from "../play/targeting";

/** How good someone is at a test, so that the GM can ask the right hero. */
function oddsAt(test: Test, creature: Creature): string {
  if (test.kind !== "skill") return signed(sum(checkTerms(creature, test.ability, test.kind)) + test.modifier);
  const terms = skillTerms(creature, test.skill);
  return terms ? t("Sheet.InSix", { chance: chanceOf([...terms, term("", test.modifier)]) }) : t("Request.Untrained");
}

/** The selected tokens, else the GM's targets, else the user's own character, else their pick from the party. */
export async function chooseSubjects(title: string, test?: Test): Promise<string[]> {
  const selected = actorUuids(canvas.tokens?.controlled.map(({ document }) => document) ?? []);
  const { isGM, character } = game.user;
  const own = character && !character.statuses.has("dead") ? [character] : [];
  const chosen = selected.length ? selected : actorUuids(isGM ? userTargets() : own);
  if (chosen.length) return chosen;
  const members = companions().filter((member) => actorAt(member.id)?.isOwner && !has(member, "dead"));
  if (!members.length) warn(t("Refuse.NoSubject"));
  const everyone = members.length > 1 ? [{ id: "", label: t("Prompt.Everyone") }] : [];
  const listed = members.map((member) => choiceOf(member, test && !isOut(member) ? oddsAt(test, member) : ""));
  const choice = members.length ? await pick(title, [...listed, ...everyone]) : null;
  return choice ? members.map(({ id }) => id).filter((id) => !choice.id || id === choice.id) : [];
}

/**
 * Has each of those whom the user chooses do something, on one card. The GM asks players to make their own rolls,
 * unless rolling in secret.
 */
export async function askOfEach(request: Unassigned, title: string, isForAll = false): Promise<unknown> {
  const challenge = request.action === "answer" ? { test: request.test, trap: request.trap } : undefined;
  const everyone = isForAll && game.user.isGM ? companions().filter((member) => !has(member, "dead")) : [];
  const subjects = everyone.length
    ? everyone.map(({ id }) => id)
    : await chooseSubjects(challenge ? say(testLabel(challenge.test)) : title, challenge?.test);
  const asksPlayers = challenge && game.user.isGM && !chosenAudience().whisper.length;
  const targets = subjects.filter((uuid) => asksPlayers && actorAt(uuid)?.hasPlayerOwner);
  const each = subjects.filter((uuid) => !targets.includes(uuid)).map((actor): Request => ({ ...request, actor }));
  if (challenge && targets.length) each.push({ action: "requestRolls", actor: PARTY_UUID, targets, ...challenge });
  const [first, ...others] = each;
  return first && act(others.length ? { action: "together", actor: PARTY_UUID, each } : first);
}

export async function askForRoll(): Promise<unknown> {
  const tests: Test[] = [
    ...(["save", "check"] as const).flatMap((kind) => ABILITIES.map((ability) => ({ kind, ability, modifier: 0 }))),
    ...SKILLS.map((skill) => ({ kind: "skill" as const, skill, modifier: 0 })),
  ];
  const chosen = await pick(
    t("Request.Ask"),
    tests.map((test) => ({ test, label: say(testLabel(test)) })),
  );
  return chosen && askOfEach({ action: "answer", test: chosen.test }, chosen.label);
}
