import { sceneDelved } from "../../actions/records/living-scenes";
import { delvingOf } from "../../rules/delving/state";
import type { Draft } from "../../rules/engine/draft";
import { cornerOfSquare, SQUARE_SIZE } from "../../rules/maps/scene-parts";
import { placeKeyAt } from "../../rules/maps/ways";

/** The message box covers the lower part of the canvas, so the view is centred this many squares below the party. */
const SQUARES_BELOW = 2;

/** Brings the canvas to each room that the party comes to, and otherwise leaves it where the user has put it. */
export class Camera {
  #place = "";

  follow(draft: Draft): void {
    const delving = delvingOf(draft);
    if (!delving || !canvas.ready || canvas.scene !== sceneDelved()) return;
    const { plan, delve } = delving;
    const place = `${delve.scene} ${placeKeyAt(plan, delve.at)}`;
    if (place === this.#place) return;
    this.#place = place;
    const { x, y } = cornerOfSquare(plan, delve.at);
    void canvas.animatePan({ x, y: y + SQUARES_BELOW * SQUARE_SIZE });
  }
}
