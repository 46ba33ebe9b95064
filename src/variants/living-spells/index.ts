import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "livingSpells",
  onlyWithCrystals: true,
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
