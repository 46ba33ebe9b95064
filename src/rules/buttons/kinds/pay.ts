import { priceLabel, readPrice } from "../../story/prices";
import { text } from "../../text";
import type { ButtonKind } from "../kind";

export default {
  forGM: true,
  icon: "coins",
  takesValues: true,
  example: "10 GP, 2 rations",
  read(written, directory) {
    const price = readPrice(written, (name) => directory.isName(name));
    return {
      label: text("Story.Pay", { price: priceLabel(price) }),
      press: { by: "party", request: { action: "payPrice", price } },
    };
  },
} satisfies ButtonKind;
