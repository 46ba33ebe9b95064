import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "takingTwenty",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
