import { text } from "../../text";
import { notFound, type ButtonKind } from "../kind";

const IMAGE_FILE = /\.(?:a?png|avif|gif|jpe?g|svg|webp)(?:\?.*)?$/i;

/** One of our backdrops, or an image's path. With neither, the picture goes. */
export default {
  forGM: true,
  icon: "image",
  example: "marsh",
  async read(written, directory) {
    const isOwn = !written || IMAGE_FILE.test(written);
    const picture = isOwn ? written : ((await directory.backdrop(written)) ?? notFound(written));
    return {
      label: written ? text("Story.Picture", { name: written.split("/").at(-1) ?? "" }) : text("Story.NoPicture"),
      press: { by: "party", request: { action: "setStage", picture } },
    };
  },
} satisfies ButtonKind;
