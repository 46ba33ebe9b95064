import { wanderersHere } from "../campaign/roads";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import { asRefused } from "../refusal";
import { text, type Label } from "../text";
import { partyOn } from "./place";

/** Rolls what is met. On a card that everyone sees, only the GM reads what it is. */
export async function meetWanderers(context: ActionContext, secret = false): Promise<void> {
  const party = partyOn(context.draft);
  const { table } = wanderersHere(context.draft);
  const { runsItself } = context.draft.world;
  const tell = (label: Label): void => {
    if (!runsItself) context.note(party, label, { tone: "hurt", secret });
  };
  const results = await context.draft.world.content.draw(table.uuid, table.name).catch((error: unknown) => {
    tell(asRefused(error).refused);
    return [];
  });
  if (!results.length) tell(text("Row.MeetsSomething"));
  for (const { name, monster, encounter, missing } of results) {
    const count = monster ? Math.max(1, await context.rollQuietly(monster.appearing || "1", name)) : 0;
    tell(monster ? text("Row.Meets", { monster: name, count }) : missing ? text("Refuse.Missing", { name }) : name);
    const met = { monster: monster?.id ?? encounter ?? "", count };
    // One meeting at a time is enough, however long the party has lingered.
    if (met.monster && runsItself) context.now({ kind: "changeStory", story: { wanderers: [met] } });
    else if (met.monster) context.met.push(met);
  }
}

/** Each check has the odds of where the party is. With none asked for, something is met for certain. */
export async function checkForWanderers(context: ActionContext, { checks }: { checks: number }): Promise<void> {
  const party = partyOn(context.draft);
  const label = text("Party.Encounter");
  context.headline(label, "type:monster");
  const rolled =
    checks && (await context.roll(party, { kind: "plain", label, dice: [die(6, checks)], terms: [], separate: true }));
  const met = rolled ? rolled.faces.filter((face) => face <= wanderersHere(context.draft).odds).length : 1;
  if (!met) context.note(party, text("Row.AllQuiet"));
  for (let index = 0; index < met; index++) await meetWanderers(context);
}
