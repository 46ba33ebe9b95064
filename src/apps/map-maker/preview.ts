// The live picture of a plan. Only what has changed is drawn again.
import { drawThing, FURNITURE, TILE, type ThingName } from "../../../art/maps/index.js";
import { breathe, canvasOfPicture, paintPatch, patchesOf } from "../../actions/maps/painter";
import { wholeOf } from "../../actions/maps/pictures";
import type { Area } from "../../rules/campaign/floor";
import { changedArea } from "../../rules/map-making/changes";
import { DOOR_MARKS, squaresMarked, type MapPlan } from "../../rules/maps/plan";
import { areaAsDrawn, thingOn } from "../../rules/maps/scene-parts";
import { sameValue } from "../../rules/schema/values";

/** The ground shows through what the story may change. */
const AREA_OPACITY = 0.75;

export class MapPreview {
  readonly ground = document.createElement("canvas");
  readonly things = document.createElement("canvas");
  readonly #pictures = new Map<string, OffscreenCanvas>();
  #plan: MapPlan | undefined;
  #waiting: Area[] = [];
  #isDrawing = false;

  show(plan: MapPlan): void {
    const former = this.#plan;
    if (plan === former) return;
    this.#plan = plan;
    const whole = wholeOf(plan);
    const isResized = !former || !sameValue(wholeOf(former), whole);
    if (isResized)
      for (const easel of [this.ground, this.things])
        Object.assign(easel, { width: whole.width * TILE, height: whole.height * TILE });
    if (isResized || former.look !== plan.look) this.#waiting = patchesOf(whole);
    else this.#waiting.unshift(...changedArea(former, plan, FURNITURE).flatMap(patchesOf));
    this.#drawThings(plan);
    if (!this.#isDrawing) void this.#drawWaiting();
  }

  async #drawWaiting(): Promise<void> {
    this.#isDrawing = true;
    this.ground.ariaBusy = "true";
    const brush = this.ground.getContext("2d");
    while (brush && this.#plan) {
      const patch = this.#waiting.shift();
      if (!patch) break;
      const plan = this.#plan;
      for (const area of [undefined, ...plan.areas.map((one) => areaAsDrawn(plan, one))]) {
        brush.globalAlpha = area ? AREA_OPACITY : 1;
        brush.drawImage(paintPatch(plan, patch, area), patch.x * TILE, patch.y * TILE);
      }
      await breathe();
    }
    this.ground.ariaBusy = "false";
    this.#isDrawing = false;
  }

  #drawThings(plan: MapPlan): void {
    const brush = this.things.getContext("2d");
    brush?.clearRect(0, 0, this.things.width, this.things.height);
    for (const square of squaresMarked(plan, ...DOOR_MARKS, "chest", "lever")) {
      const name = thingOn(plan, square) as ThingName;
      const key = `${plan.look}/${name}`;
      const picture = this.#pictures.get(key) ?? canvasOfPicture(drawThing(plan.look, name));
      this.#pictures.set(key, picture);
      brush?.drawImage(picture, square.x * TILE, square.y * TILE);
    }
  }
}
