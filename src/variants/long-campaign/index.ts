import { defineVariant } from "../define";

export default defineVariant({
  name: "longCampaign",
  rules: () => import("./rules"),
  ui: () => import("./ui"),
});
