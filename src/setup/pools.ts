// An item or an effect can move a maximum, and a condition can be removed, without any write to the actor itself.
import { needsReconciling, suspect, suspectEveryone } from "../actions/jobs/pools";
import { perform } from "../actions/pipeline/perform";
import { onRulesChange } from "../actions/records/rules-in-force";
import { asActor, isCommitting } from "../foundry/documents";
import { t, warn } from "../foundry/i18n";
import { patch } from "../foundry/system";
import { valueAt } from "../rules/schema/values";

interface Child {
  parent: Child | null;
}

const actorOver = (document: Child | null): Actor.Implementation | undefined =>
  asActor(document) ?? (document ? actorOver(document.parent) : undefined);

const poolOf = (actor: Actor.Implementation, name: string) =>
  valueAt(actor.system, name) as { value: number; max: number } | undefined;

/** The maximums as they were before this client's own last write to an actor's items or effects. */
const formerly = new WeakMap<Actor.Implementation, [name: string, max: number][]>();

function remember(actor: Actor.Implementation): void {
  formerly.set(
    actor,
    ["hp", "mana"].map((name) => [name, poolOf(actor, name)?.max ?? 0]),
  );
}

function keepFull(actor: Actor.Implementation): void {
  const raised = (formerly.get(actor) ?? []).flatMap(([name, before]) => {
    const { value = 0, max = 0 } = poolOf(actor, name) ?? {};
    return max > before && value >= before && value < max ? [[`system.${name}.value`, max] as const] : [];
  });
  formerly.delete(actor);
  if (raised.length && actor.type !== "summon") void actor.update(patch(Object.fromEntries(raised)));
}

/** With a GM online, the writer sees to this. */
function reconcileAlone(actor: Actor.Implementation): void {
  if (!game.users.activeGM && needsReconciling(actor)) void perform({ action: "reconcile", actor: actor.uuid });
}

/** A hook's last two arguments are the write's options and its user. */
const onOwnWrite =
  (run: (actor: Actor.Implementation) => void) =>
  (document: Child, ...rest: unknown[]): void => {
    const actor = actorOver(document);
    if (actor && !actor.pack && rest.at(-1) === game.userId && !isCommitting(rest.at(-2) as object)) run(actor);
  };

/** Only the GM can end a fall without healing. */
function mayEnd(effect: ActiveEffect.Implementation, options: object): boolean {
  const fate = ["dead", "unconscious"].find((status) => effect.statuses.has(status));
  const actor = actorOver(effect);
  if (!fate || !actor || game.user.isGM || isCommitting(options) || poolOf(actor, "hp")?.value) return true;
  warn(t("Refuse.ForTheGM", { condition: t(`Condition.${fate}`) }));
  return false;
}

function noteChange(document: Child): void {
  const actor = actorOver(document);
  if (actor) suspect(actor.id);
}

export function watchPools(): void {
  onRulesChange(suspectEveryone);
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, noteChange);
  for (const hook of ["createToken", "updateToken"] as const)
    Hooks.on(hook, ({ actorId }: TokenDocument.Implementation) => {
      suspect(actorId);
    });
  Hooks.on("createScene", suspectEveryone);
  for (const kind of ["Item", "ActiveEffect"] as const) {
    for (const verb of ["preCreate", "preUpdate", "preDelete"] as const)
      Hooks.on(`${verb}${kind}`, onOwnWrite(remember));
    for (const verb of ["create", "update", "delete"] as const) {
      Hooks.on(`${verb}${kind}`, noteChange);
      Hooks.on(`${verb}${kind}`, onOwnWrite(keepFull));
      Hooks.on(`${verb}${kind}`, onOwnWrite(reconcileAlone));
    }
  }
  Hooks.on("updateActor", onOwnWrite(reconcileAlone));
  Hooks.on("preDeleteActiveEffect", mayEnd);
  Hooks.on("preUpdateActiveEffect", (effect, _changed, options) => mayEnd(effect, options));
}
