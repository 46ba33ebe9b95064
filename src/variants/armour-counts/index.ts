import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "armourCounts",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
