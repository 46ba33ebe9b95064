// Up to format 2 the rule sets' fields lay among the others, and their marks were "name=value" strings.
import { ACTOR_SCHEMAS } from "../rules/schema/actors";
import { fieldAt, sameValue, valueAt } from "../rules/schema/values";
import { ABILITIES } from "../rules/vocabulary";
import { SCHEMAS } from "../variants/schemas";
import type { Migration, Source } from "./steps";

const OWNERS = {
  signatureWeapons: "family signature unarmedSignature",
  homunculiths: "magicDie magicPoints rolledCost",
  fudgeMagic: "prayedOn",
  armourCounts: "defense",
  shakingItOff: "unshaken pastZero",
  stunts: "glides",
  sundering: "hardness durability wear",
  livingSpells: "temper",
  sharedXP: "xpCost",
  crafting: "teaches complexity",
  forge: "recipe",
  formations: "slot extend",
  teamwork: "role",
};

const MOVED = new Map(
  Object.entries(OWNERS).flatMap(([name, keys]) => keys.split(" ").map((key) => [key, name] as const)),
);

function put(target: Source, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length) put((target[key] ??= {}) as Source, rest.join("."), value);
  else target[key] = value;
}

/** What old marks are now, by their paths under `fight`. */
function marksFrom(marks: unknown): Map<string, unknown> {
  const now = new Map<string, unknown>();
  for (const mark of marks as string[]) {
    const [, name = "", subject, written] = /^(\w+):?(.*)=(.*)$/.exec(mark) ?? [];
    const value = Number(written);
    const listed = (path: string): [string, unknown] => [path, [...((now.get(path) ?? []) as unknown[]), subject]];
    const known: Record<string, [string, unknown]> = {
      begun: listed("begun"),
      donor: listed("marks.sharedXP.lendsTo"),
      offering: ["marks.sharedXP.offering", value],
      slot: ["marks.formations.slot", value],
      distance: ["marks.formations.distance", value],
      left: ["marks.formations.left", true],
      swooped: ["marks.formations.swooped", true],
      twenty: ["marks.takingTwenty.offered", ABILITIES[value]],
      teamwork: ["marks.teamwork.joinedIn", value],
      leads: ["marks.teamwork.ledIn", value],
      glory: ["marks.teamwork.glory", true],
      tactic: ["marks.teamwork.tactic", ["box", "wedge", "circle"][value]],
    };
    if (known[name]) now.set(...known[name]);
  }
  return now;
}

const unmarked = (path: string): unknown => fieldAt(SCHEMAS.character, `system.fight.${path}`)?.initial;

export const variantKeys: Migration = {
  system(system, type) {
    const move = (path: string, value: unknown): void => {
      // A token's own old value lies over its actor's new one. An item's old value was left behind by a later edit.
      const isOverride = type in ACTOR_SCHEMAS && (Boolean(value) || (value === 0 && path.endsWith("slot")));
      if (isOverride || valueAt(system, path) === undefined) put(system, path, value);
    };
    for (const [key, name] of MOVED) {
      if (!(key in system) || (key === "defense" && type === "armour")) continue;
      // It counted both damage and the portions eaten.
      move(key === "wear" && Number(system.portions) > 1 ? "eaten" : `variants.${name}.${key}`, system[key]);
      Reflect.deleteProperty(system, key);
    }
    for (const [key, value] of Object.entries(system.team ?? {})) move(`variants.teamwork.${key}`, value);
    delete system.team;
    const marks = valueAt(system, "fight.marks");
    if (!Array.isArray(marks)) return;
    put(system, "fight.marks", {});
    for (const [path, value] of marksFrom(marks)) put(system, `fight.${path}`, value);
  },

  change(change) {
    const { kind, name, detail } = change;
    const old = (kind === "setMark" ? change : name === "adopt" ? detail : {}) as {
      name?: string;
      value?: number | null;
    };
    if (!old.name) return;
    const [[path, value] = ["marks.teamwork.tactic", "circle"]] = marksFrom([`${old.name}=${old.value ?? 0}`]);
    const [, ruleSet, key = ""] = path.split(".");
    // "circle" only repeated the tactic.
    const values = old.name === "circle" ? {} : { [key]: old.value === null ? unmarked(path) : value };
    if (kind !== "setMark") change.detail = values;
    else if (ruleSet) Object.assign(change, { kind: "mark", ruleSet, values });
    else Object.assign(change, { kind: "begin", item: old.name.replace("begun:", ""), begun: old.value !== null });
  },

  difference(difference, card) {
    const { path } = difference;
    const key = path.replace("system.", "");
    if (difference.op === "swap" && /^(fight\.|charge|jammed|thrown|paidAs)/.test(key)) difference.incidental = true;
    if (difference.op === "swap" && key === "fight.marks") {
      const from = marksFrom(difference.from);
      const to = marksFrom(difference.to);
      return [...new Set([...from.keys(), ...to.keys()])]
        .map((own) => ({
          ...difference,
          path: `system.fight.${own}`,
          from: from.get(own) ?? unmarked(own),
          to: to.get(own) ?? unmarked(own),
        }))
        .filter((swap) => !sameValue(swap.from, swap.to));
    }
    // Only armour ever lost defense.
    const owner = key === "defense" ? undefined : MOVED.get(key);
    const wasEaten = key === "wear" && valueAt(card, "request.name") !== "sunder";
    const moved = wasEaten
      ? "eaten"
      : owner
        ? `variants.${owner}.${key}`
        : key.replace(/^team\./, "variants.teamwork.");
    return [moved === key ? difference : { ...difference, path: `system.${moved}` }];
  },
};
