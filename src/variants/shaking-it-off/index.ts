import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "shakingItOff",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
