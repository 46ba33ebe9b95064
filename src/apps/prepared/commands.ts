import type { Commands } from "../shared/kit/commands";
import { chooseShopper } from "../play/shopper";
import { pageOf } from "./context";
import { Controls } from "./controls";

export const commands = {
  chooseShopper,
  /** The page is worked out again, so that a button does what it would do now. */
  async entry(actor, { value, ask }) {
    const controls = new Controls(actor);
    await pageOf(controls);
    return controls.run(value, ask);
  },
} satisfies Commands<Actor.Implementation>;
