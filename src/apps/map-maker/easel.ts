// Where a map is painted, with a pointer or with keys.
import { t } from "../../foundry/i18n";
import type { Area } from "../../rules/campaign/floor";
import {
  columnsOf,
  isSameSquare,
  markAt,
  MARKS,
  squareBeside,
  squaresIn,
  squaresMarked,
  type MapPlan,
  type MarkName,
  type Square,
} from "../../rules/maps/plan";
import { boundsOf } from "../../rules/maps/rooms";
import { prop } from "../show/motion";
import { isSpreading, sizeOfBrush } from "./brushes";
import { MapPreview } from "./preview";

const ARROWS: Partial<Record<string, Square>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
/** The picture doesn't show these, or shows them as something else. */
const LETTERED: MarkName[] = ["wayIn", "goal", "secret", "sealed"];

function placeOver(element: HTMLElement, area: Square | Area): HTMLElement {
  for (const [name, value] of Object.entries({ width: 1, height: 1, ...area }))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

export class Easel {
  readonly #preview = new MapPreview();
  readonly #sheet: HTMLElement;
  readonly #labels: HTMLElement;
  readonly #cursor: HTMLElement;
  readonly #readout: HTMLElement;
  #plan: MapPlan | undefined;
  #brush = "";
  #at: Square = { x: 0, y: 0 };
  /** The corner that a drag began at. */
  #from: Square | undefined;

  constructor(
    content: HTMLElement,
    private readonly paint: (squares: Square[]) => void,
  ) {
    const frame = prop(content, "jrpg-panel jrpg-easel");
    this.#sheet = Object.assign(prop(prop(frame, "jrpg-easel-view"), "jrpg-easel-sheet"), {
      tabIndex: 0,
      role: "application",
      ariaLabel: t("Map.Easel"),
    });
    this.#sheet.append(this.#preview.ground, this.#preview.things);
    this.#labels = Object.assign(prop(this.#sheet, "jrpg-easel-labels"), { ariaHidden: "true" });
    this.#cursor = prop(this.#sheet, "jrpg-easel-cursor");
    this.#readout = Object.assign(prop(frame, "jrpg-note"), { role: "status" });
    this.#listen(this.#sheet);
  }

  #listen(sheet: HTMLElement): void {
    sheet.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      sheet.setPointerCapture(event.pointerId);
      this.#from = this.#squareUnder(event);
      this.#moveTo(this.#from);
    });
    sheet.addEventListener("pointermove", (event) => {
      this.#moveTo(this.#squareUnder(event));
    });
    sheet.addEventListener("pointerup", () => {
      if (this.#from) this.#paintSelection();
    });
    sheet.addEventListener("pointercancel", () => (this.#from = undefined));
    sheet.addEventListener("keydown", (event) => {
      this.#onKey(event);
    });
  }

  #squareUnder({ clientX, clientY }: PointerEvent): Square {
    const { left, top, width } = this.#sheet.getBoundingClientRect();
    const side = width / (this.#plan ? columnsOf(this.#plan) : 1);
    return { x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) };
  }

  #onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step) {
      this.#from = event.shiftKey ? (this.#from ?? this.#at) : undefined;
      this.#moveTo(squareBeside(this.#at, step));
      this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Enter" || event.key === " ") this.#paintSelection();
    else return;
    // Foundry would otherwise move a token, or pause the game.
    event.preventDefault();
    event.stopPropagation();
  }

  get #selection(): Area {
    return isSpreading(this.#brush)
      ? boundsOf([this.#from ?? this.#at, this.#at])
      : { ...this.#at, ...sizeOfBrush(this.#brush) };
  }

  #paintSelection(): void {
    const squares = isSpreading(this.#brush) ? squaresIn(this.#selection) : [this.#at];
    this.#from = undefined;
    this.paint(squares);
  }

  #moveTo({ x, y }: Square): void {
    const plan = this.#plan;
    if (!plan) return;
    const within = (at: number, length: number): number => Math.max(0, Math.min(length - 1, at));
    this.#at = { x: within(x, columnsOf(plan)), y: within(y, plan.lines.length) };
    placeOver(this.#cursor, this.#selection);
    const [mark = "rock"] = Object.entries(MARKS).find(([, letter]) => letter === markAt(plan, this.#at)) ?? [];
    const words = t("Map.Square", { row: this.#at.y + 1, column: this.#at.x + 1, mark: t(`Map.Brush.${mark}`) });
    if (this.#readout.textContent !== words) this.#readout.textContent = words;
  }

  show(plan: MapPlan, brush: string, zoom: number, trouble: Square | undefined): void {
    this.#plan = plan;
    this.#brush = brush;
    for (const [name, value] of Object.entries({ columns: columnsOf(plan), rows: plan.lines.length, zoom }))
      this.#sheet.style.setProperty(`--${name}`, String(value));
    this.#preview.show(plan);
    this.#labels.replaceChildren();
    const label = ({ x, y }: Square, className: string, textContent: string): void => {
      Object.assign(placeOver(prop(this.#labels, className), { x, y }), { textContent });
    };
    const lettered = squaresMarked(plan, ...LETTERED);
    for (const square of lettered) label(square, "is-letter", markAt(plan, square));
    for (const room of plan.rooms) {
      const isCovered = lettered.some((square) => isSameSquare(square, room));
      label({ x: room.x, y: room.y - Number(isCovered) }, "is-number", String(room.number));
    }
    if (trouble) label(trouble, "is-trouble", "!");
    this.#moveTo(this.#at);
  }
}
