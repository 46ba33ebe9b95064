// What the build shares with the map maker. It is TypeScript, so Vite loads this file.
export { planInLetters } from "../../src/rules/map-making/letters";
export { requirePlayable } from "../../src/rules/map-making/problems";
export { roomsOf } from "../../src/rules/maps/rooms";
export {
  areaAsDrawn,
  areaBox,
  cornerOfSquare,
  sceneFrameOf,
  scenePartsOf,
  sketchOfPlan,
  SQUARE_SIZE,
  withSafeSize,
} from "../../src/rules/maps/scene-parts";
