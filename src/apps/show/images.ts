// What is known of the images that users bring. Nothing waits for one: windows are drawn again when it has loaded, or failed to.
import { systemPath } from "../../foundry/system";
import { refreshWindows } from "../shared/kit/refresh";

const ICON = { width: 32, height: 32 };

export const isIcon = (path: string): boolean =>
  ["icons", "ui"].some((folder) => path.startsWith(systemPath(`assets/${folder}/`)));

const known = new Map<string, { size?: typeof ICON; isBroken?: true }>();

function lookAt(src: string): ReturnType<typeof known.get> {
  if (isIcon(src)) return { size: ICON };
  if (!known.has(src)) {
    known.set(src, {});
    const image = Object.assign(new Image(), { src });
    const size = () => (image.naturalHeight ? { width: image.naturalWidth, height: image.naturalHeight } : undefined);
    image.addEventListener("load", () => known.set(src, { size: size() }));
    image.addEventListener("error", () => known.set(src, { isBroken: true }));
    for (const type of ["load", "error"]) image.addEventListener(type, refreshWindows);
  }
  return known.get(src);
}

export const naturalSize = (src: string) => lookAt(src)?.size;

export const isMissing = (src: string): boolean => !src || lookAt(src)?.isBroken === true;
