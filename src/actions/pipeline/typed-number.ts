import type { Adjustment } from "../../rules/creatures/typed";
import { perform } from "./perform";
import type { Performed } from "./posting";

/** A number typed into a sheet or a token's bar. The GM may type any, even for the dead. */
export const typeNumber = (actor: Actor.Implementation, adjustment: Adjustment): Performed =>
  perform({ action: "adjust", actor: actor.uuid, ...adjustment }, { force: true });
