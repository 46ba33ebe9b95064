import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "fudgeMagic",
  magic: { poolClearedBy: "night" },
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
