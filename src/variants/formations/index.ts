import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "formations",
  partyTab: "formation",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
