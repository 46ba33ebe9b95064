import { count } from "../../rules/schema/fields";
import { PEOPLE, storedOn } from "../../rules/schema/stores";

/** Hit points lost since the last five minutes' rest, and damage taken past 0. */
export const wounds = storedOn("shakingItOff", PEOPLE, { unshaken: count(), pastZero: count() });
