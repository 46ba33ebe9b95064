// The map that is being worked on, and the way back through its changes.
import { FURNITURE } from "../../../art/maps/index.js";
import { mapWritten, USUAL_LOOK } from "../../actions/maps/from-text";
import { lastRoomNumber } from "../../actions/maps/made-map";
import { planOn } from "../../actions/records/living-scenes";
import { t } from "../../foundry/i18n";
import { Dicing } from "../../rules/map-making/dicing";
import { furnished } from "../../rules/map-making/furnishing";
import { layOutDungeon } from "../../rules/map-making/layout";
import type { MapReading } from "../../rules/map-making/one-page";
import { blankPlan, painted, renumbered, resized, type Brush } from "../../rules/map-making/painting";
import type { MapPlan, Square } from "../../rules/maps/plan";
import { sameValue } from "../../rules/schema/values";

const BLANK = { columns: 32, rows: 22 };
const MAX_UNDOS = 100;
const NAME_PARTS = {
  first: ["hollow", "silent", "sunken", "crooked", "ashen", "forgotten"],
  last: ["halls", "ways", "vaults", "deeps"],
};

interface Sketching extends Omit<MapReading, "title"> {
  name: string;
  /** The id of the scene that it is saved to, once there is one. */
  sceneId?: string;
  /** The plan whose room numbers are kept. */
  numbered?: MapPlan;
}

const blank = (look: string): Sketching => ({
  name: "",
  plan: blankPlan(BLANK.columns, BLANK.rows, look),
  story: "",
  notes: [],
});

export class MapDraft {
  #now = blank(USUAL_LOOK);
  readonly #earlier: Sketching[] = [];

  get now(): Readonly<Sketching> {
    return this.#now;
  }

  get scene(): Scene.Implementation | undefined {
    return game.scenes.get(this.#now.sceneId ?? "");
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  #become(next: Sketching): void {
    if (sameValue(next, this.#now)) return;
    this.#earlier.push(this.#now);
    this.#earlier.splice(0, this.#earlier.length - MAX_UNDOS);
    this.#now = next;
  }

  #reshape(plan: MapPlan): void {
    this.#become({ ...this.#now, plan: renumbered(plan, this.#now.numbered, lastRoomNumber(this.scene)) });
  }

  undo(): void {
    this.#now = this.#earlier.pop() ?? this.#now;
  }

  rename(name: string): void {
    this.#now = { ...this.#now, name };
  }

  paint(squares: readonly Square[], brush: Brush): void {
    this.#reshape(painted(this.#now.plan, squares, brush, FURNITURE));
  }

  resize(columns: number, rows: number): void {
    this.#reshape(resized(this.#now.plan, columns, rows, FURNITURE));
  }

  setLook(look: string): void {
    this.#become({ ...this.#now, plan: { ...this.#now.plan, look } });
  }

  startAfresh(): void {
    this.#become(blank(this.#now.plan.look));
  }

  /** What is pasted or laid out by chance is a new map, and never takes the place of one that has been made. */
  read(text: string): void {
    const own = this.scene ? "" : this.#now.name;
    const { title, ...reading } = mapWritten(text, this.#now.plan.look);
    this.#become({ ...reading, name: title || own, numbered: reading.plan });
  }

  surprise(seed: number, rooms: number): void {
    const plan = furnished(layOutDungeon(seed, rooms, this.#now.plan.look), seed, FURNITURE);
    const chance = new Dicing(seed);
    const part = (which: keyof typeof NAME_PARTS): string =>
      t(`Map.Name.${which}.${chance.oneOf(NAME_PARTS[which]) ?? ""}`);
    this.#become({
      name: t("Map.Named", { first: part("first"), last: part("last") }),
      plan,
      numbered: plan,
      story: "",
      notes: [],
    });
  }

  open(scene: Scene.Implementation): void {
    const plan = foundry.utils.deepClone(planOn(scene));
    if (plan) this.#become({ name: scene.name, sceneId: scene.id ?? "", plan, numbered: plan, story: "", notes: [] });
  }

  /** There is no going back past a save, since its scene and pages follow the plan as it now is. */
  saved(scene: Scene.Implementation): void {
    this.open(scene);
    this.#earlier.length = 0;
  }
}
