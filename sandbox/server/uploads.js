// The pictures that a GM uploads. They are kept under `files` in the world's folder.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { WORLD_ID } from "../shared/world.js";

export const WORLD_PATH = `worlds/${WORLD_ID}`;

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

export const uploadsIn = (worldFolder) => join(worldFolder, "files");

const isPlainName = (name) => /^[^./\\:][^/\\:]*$/.test(name);

function onDisk(root, path) {
  const names = path.split("/");
  if (names.slice(0, 2).join("/") !== WORLD_PATH || !names.every(isPlainName))
    throw new Error(`The sandbox keeps files only under ${WORLD_PATH}.`);
  return join(root, ...names.slice(2));
}

const ACTIONS = {
  browse(root, target) {
    const entries = readdirSync(onDisk(root, target), { withFileTypes: true });
    const paths = (wanted) =>
      entries.filter((entry) => entry.isDirectory() === wanted).map(({ name }) => encodeURI(`${target}/${name}`));
    return { target, dirs: paths(true), files: paths(false) };
  },

  createDirectory(root, target) {
    mkdirSync(onDisk(root, target));
    return { path: target };
  },

  async upload(root, target, file) {
    if (!PICTURE.test(file?.name) || !isPlainName(file.name)) throw new Error("Only a picture can be uploaded.");
    const path = `${target}/${file.name}`;
    writeFileSync(onDisk(root, path), await file.bytes());
    return { status: "success", path: encodeURI(path), message: `${file.name} saved to ${target}` };
  },
};

export const isFileRequest = (request) => request.method === "POST" && Object.hasOwn(ACTIONS, request.url.slice(1));

/** A refusal is an answer too, so that the browser logs nothing that the system didn't. */
export async function answerFileRequest(worldFolder, world, request) {
  try {
    const headers = { "content-type": request.headers["content-type"] };
    const form = await new Response(await buffer(request), { headers }).formData();
    if (!(world.User[String(form.get("userId"))]?.role >= 3)) throw new Error("Only a GM may browse or upload files.");
    if (form.get("source") !== "data") throw new Error('The sandbox has only the source "data".');
    const root = uploadsIn(worldFolder);
    mkdirSync(root, { recursive: true });
    const target = String(form.get("target")).replace(/\/$/, "");
    return await ACTIONS[request.url.slice(1)](root, target, form.get("upload"));
  } catch (error) {
    return { status: "error", message: /** @type {Error} */ (error).message };
  }
}
