import { defineVariant } from "../define";
import * as fields from "./fields";

export default defineVariant({
  name: "forge",
  fields,
  ui: () => import("./ui"),
});
