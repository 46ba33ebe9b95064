import { notFound, type Directory } from "./kind";

const IMAGE_FILE = /\.(?:a?png|avif|gif|jpe?g|svg|webp)(?:\?.*)?$/i;

/** The id of one of our backdrops, or an image's path. */
export const pictureNamed = async (written: string, directory: Directory): Promise<string> =>
  IMAGE_FILE.test(written) ? written : ((await directory.backdrop(written)) ?? notFound(written));

export const fileNameOf = (path: string): string => path.split("/").at(-1) ?? "";
