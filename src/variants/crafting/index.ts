import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "crafting",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
