import { artPath, type Art } from "../../actions/library/art";
import { escapeHtml, t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import { designOf, designOfAttack, itemOfAttack } from "../../rules/import/design";
import { likenessOf } from "../../rules/import/likeness";
import type { ProposedAttack } from "../../rules/import/proposal";
import type { RosterEntry } from "../../rules/import/roster";

const paragraphs = (words: string): string => words && `<p>${escapeHtml(words)}</p>`;

export const attackName = ({ name }: ProposedAttack): string =>
  name ? name.charAt(0).toLocaleUpperCase() + name.slice(1) : t("Action.Attack");

/** The GM's choice, or else the likeliest of ours. */
export function spriteFor({ monsters }: Art, { sprite, proposal, read }: RosterEntry): string {
  const ids = new Map(Object.entries(monsters).map(([id, { identifier = "" }]) => [identifier, id]));
  return (
    sprite ||
    artPath(
      "sprites",
      ids.get(likenessOf({ ...read, name: proposal.name, tags: proposal.tags }, [...ids.keys()])) ?? "",
    )
  );
}

function itemData(attack: ProposedAttack): object {
  const { type, system } = itemOfAttack(attack);
  const description = paragraphs(designOfAttack(attack).effect);
  return { name: attackName(attack), type, img: iconPath(`type:${type}`), system: { ...system, description } };
}

function monsterData(art: Art, entry: RosterEntry): object {
  const { proposal, read } = entry;
  const img = spriteFor(art, entry);
  const notes = [read.source, read.unused.join("\n")]
    .flatMap((words) => words.split("\n\n"))
    .map((lines) => paragraphs(lines).replaceAll("\n", "<br>"))
    .join("");
  const system = { ...designOf(proposal), sprite: img, description: paragraphs(proposal.description), notes };
  const items = proposal.attacks.map(itemData);
  return { name: proposal.name, type: "monster", img, system, items, ...patch({ "prototypeToken.texture.src": img }) };
}

export const createMonsters = (art: Art, entries: RosterEntry[]): Promise<Actor.Implementation[]> =>
  Actor.implementation.createDocuments(entries.map((entry) => monsterData(art, entry) as never));
