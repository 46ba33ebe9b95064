// A plan's pictures, drawn and put among the world's files.
import type { Area } from "../../rules/campaign/floor";
import { columnsOf, type MapPlan } from "../../rules/maps/plan";
import { areaAsDrawn, areaBox } from "../../rules/maps/scene-parts";
import { refuse } from "../../rules/refusal";
import { valueAt } from "../../rules/schema/values";
import { paintPng } from "./painter";

export interface MapPictures {
  ground: string;
  areas: string[];
}

export const wholeOf = (plan: MapPlan): Area => ({ x: 0, y: 0, width: columnsOf(plan), height: plan.lines.length });

/** Each has a new name, since browsers would go on showing the old picture. */
async function uploaded(png: Blob): Promise<string> {
  const files = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/maps`;
  // It rejects if the folder is there already. If it really failed, so will the upload.
  await files.createDirectory("data", folder).catch(() => undefined);
  const file = new File([png], `${foundry.utils.randomID()}.png`, { type: png.type });
  const path = valueAt(await files.upload("data", folder, file, {}, { notify: false }).catch(() => undefined), "path");
  return typeof path === "string" ? path : refuse("Map.UploadFailed");
}

/** `onProgress` is told what share has been drawn. */
export async function picturesOf(plan: MapPlan, onProgress: (share: number) => void): Promise<MapPictures> {
  const layers = [
    { box: wholeOf(plan), area: undefined },
    ...plan.areas.map((area) => ({ box: areaBox(plan, area), area: areaAsDrawn(plan, area) })),
  ];
  const total = layers.reduce((sum, { box }) => sum + box.width * box.height, 0);
  let drawn = 0;
  const paths: string[] = [];
  for (const { box, area } of layers) {
    const png = await paintPng(plan, box, area, (squares) => {
      onProgress((drawn += squares) / total);
    });
    paths.push(await uploaded(png));
  }
  const [ground = "", ...areas] = paths;
  return { ground, areas };
}
