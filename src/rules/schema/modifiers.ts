import { STATS } from "../vocabulary";
import { bonus, choice, group, list, type Notes, type Values } from "./fields";

const modifier = { stat: choice(STATS, "Stat"), value: bonus(), perLevel: bonus() };
export type Modifier = Values<typeof modifier>;

export const modifierList = (notes?: Notes, initial?: Modifier[]) => list(group(modifier), notes, initial);
