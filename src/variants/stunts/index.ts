import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "stunts",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
