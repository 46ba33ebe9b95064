import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "teamwork",
  partyTab: "team",
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
