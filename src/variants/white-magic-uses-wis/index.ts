import { defineVariant } from "../define";

export default defineVariant({
  name: "whiteMagicUsesWis",
  rules: () => import("./rules"),
});
