import { string } from "../../rules/schema/fields";
import { GOODS, storedOn } from "../../rules/schema/stores";

/** What an item was forged from, as JSON. All else about it is an ordinary item's. */
export const forged = storedOn("forge", GOODS, { recipe: string() });
