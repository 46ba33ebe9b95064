import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "homunculiths",
  magic: { poolClearedBy: "fullRest" },
  fields,
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
