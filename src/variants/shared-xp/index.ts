import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "sharedXP",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
