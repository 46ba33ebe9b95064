import { LOOK_NAMES } from "../../../art/maps/index.js";
import { say } from "../../actions/cards/wording";
import { buildMap, type MapBuild } from "../../actions/maps/building";
import { journalOfMap, placeOfMap } from "../../actions/maps/made-map";
import { forParty } from "../../actions/pipeline/party-actions";
import { planOn } from "../../actions/records/living-scenes";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { systemPath } from "../../foundry/system";
import { ROOM_COUNTS } from "../../rules/map-making/layout";
import { problemIn } from "../../rules/map-making/problems";
import { MAX_MAP_TEXT } from "../../rules/map-making/reading";
import { columnsOf, MARKS, MAX_SIDE, squaresWhere } from "../../rules/maps/plan";
import { asRefused, refuse } from "../../rules/refusal";
import { fingerprint, sameValue, valueAt } from "../../rules/schema/values";
import { command } from "../shared/kit/commands";
import { ask, gallery, menu } from "../shared/kit/prompts";
import { partsIn } from "../shared/kit/templates";
import { button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { brushNamed, paletteView, questionOf } from "./brushes";
import { MapDraft } from "./drafting";
import { Easel } from "./easel";

const MAX_ZOOM = 8;
const SEEDS = 100_000;
const MIN_SIDE = 3;

const anySeed = (): number => 1 + Math.floor(Math.random() * SEEDS);
const lookPicture = (look: string): string => systemPath(`assets/looks/${look}.png`);

/** Paint, paste or roll a map, and then make it. What is on the easel outlasts the window. */
class MapMaker extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-map-maker"],
    position: { width: 1080, height: 740 },
    window: { resizable: true },
    actions: {
      brush: command((maker: MapMaker, { value }) => maker.#attempt(() => (maker.#brush = value))),
      look: command((maker: MapMaker) => maker.#pickLook()),
      size: command((maker: MapMaker) => maker.#askSize()),
      surprise: command((maker: MapMaker) => maker.#surprise()),
      paste: command((maker: MapMaker) => maker.#attempt(() => (maker.#isPasting = !maker.#isPasting))),
      edit: command((maker: MapMaker) => maker.#pickScene()),
      afresh: command((maker: MapMaker) =>
        maker.#attempt(() => {
          maker.#draft.startAfresh();
        }),
      ),
      undo: command((maker: MapMaker) =>
        maker.#attempt(() => {
          maker.#draft.undo();
        }),
      ),
      zoom: command((maker: MapMaker) =>
        maker.#attempt(() => (maker.#zoom = maker.#zoom < MAX_ZOOM ? maker.#zoom * 2 : 1)),
      ),
      make: command((maker: MapMaker) => maker.#build()),
      stock: command((maker: MapMaker) => maker.#build(fingerprint(maker.#draft.now.plan.lines) >>> 0)),
      journal: command((maker: MapMaker) => openSheet(journalOfMap(maker.#draft.scene))),
      enter: command((maker: MapMaker) => maker.#takePartyThere()),
    },
  };
  static override PARTS = partsIn("map-maker", "bar", "palette", "foot");

  readonly #draft = new MapDraft();
  readonly #answers = { value: "lever", when: "lever", text: "" };
  #easel: Easel | undefined;
  #brush = "floor";
  #zoom = 1;
  #isPasting = false;
  #roomCount = ROOM_COUNTS.usual;
  /** What the last thing that was tried came to. */
  #outcome: { words: string; tone: string } | undefined;
  #isBuilding = false;

  override get title(): string {
    return t("Map.Title");
  }

  get #isSaved(): boolean {
    const { scene, now } = this.#draft;
    return scene?.name === now.name && sameValue(planOn(scene), now.plan);
  }

  #status(): { words: string; tone: string } {
    const { plan } = this.#draft.now;
    const problem = problemIn(plan);
    const isBlank = !squaresWhere(plan, (mark) => mark !== MARKS.rock).length;
    if (isBlank) return { words: t("Map.Begin"), tone: "plain" };
    return problem
      ? { words: say(problem.reason), tone: "gold" }
      : { words: t("Map.Ready", { count: plan.rooms.length }), tone: "plain" };
  }

  protected context(): object {
    const { now, scene, canUndo } = this.#draft;
    const quiet = (action: string, key: string, more = {}) => button(action, key, { quiet: true, ...more });
    const question = questionOf(this.#brush);
    const { look, lines } = now.plan;
    return {
      name: now.name,
      tools: [
        quiet("look", "Map.LookTitle", { label: t("Map.LookIs", { look: t(`Map.Look.${look}`) }) }),
        quiet("size", "Map.Size", { label: `${columnsOf(now.plan)} × ${lines.length}`, tip: t("Map.Size") }),
        button("surprise", "Map.Surprise"),
        quiet("paste", "Map.Paste", { pressed: String(this.#isPasting) }),
        quiet("edit", "Map.Edit"),
        quiet("afresh", "Map.Afresh"),
        quiet("zoom", "Map.Zoom", {
          icon: this.#zoom < MAX_ZOOM ? "magnifying-glass-plus" : "expand",
          tip: t("Map.Zoom"),
        }),
        ...(canUndo ? [quiet("undo", "Action.Undo", { icon: "rotate-left", tip: t("Action.Undo") })] : []),
      ],
      ...paletteView(this.#brush),
      isPasting: this.#isPasting,
      text: this.#answers.text,
      question: question && {
        is: {},
        path: question,
        value: this.#answers[question],
        label: t(`Map.Asks.${question}`),
      },
      status: this.#outcome ?? this.#status(),
      isBuilding: this.#isBuilding,
      deeds: [
        ...(this.#isSaved
          ? [quiet("journal", "Map.OpenJournal"), ...(placeOfMap(scene) ? [quiet("enter", "Map.Enter")] : [])]
          : [quiet("make", scene ? "Map.Save" : "Map.Make")]),
        button("stock", "Map.Stock", { tip: t("Map.StockHint") }),
      ],
    };
  }

  /** A refusal is told in the window, and changes nothing. Nothing changes while a map is being made, either. */
  async #attempt(change: () => unknown): Promise<unknown> {
    if (this.#isBuilding) return undefined;
    this.#outcome = undefined;
    try {
      await change();
    } catch (error) {
      this.#outcome = { words: say(asRefused(error).refused), tone: "hurt" };
    } finally {
      await this.render();
    }
    return undefined;
  }

  #pickLook(): Promise<unknown> {
    const choose = (look: string) =>
      this.#attempt(() => {
        this.#draft.setLook(look);
      });
    return gallery(
      t("Map.LookTitle"),
      LOOK_NAMES.map((look) => ({ label: t(`Map.Look.${look}`), img: lookPicture(look), run: () => choose(look) })),
    );
  }

  async #askSize(): Promise<unknown> {
    const { plan } = this.#draft.now;
    const side = (key: string, value: number) => ({ label: t(key), value, min: MIN_SIDE, max: MAX_SIDE });
    const size = await ask(t("Map.Size"), t("Action.OK"), {
      columns: side("Map.Columns", Math.min(MAX_SIDE, columnsOf(plan))),
      rows: side("Map.Rows", Math.min(MAX_SIDE, plan.lines.length)),
    });
    return (
      size &&
      this.#attempt(() => {
        this.#draft.resize(size.columns, size.rows);
      })
    );
  }

  async #surprise(): Promise<unknown> {
    const asked = await ask(t("Map.Surprise"), t("Map.LayOut"), {
      rooms: { label: t("Map.Rooms"), value: this.#roomCount, min: ROOM_COUNTS.least, max: ROOM_COUNTS.most },
      seed: { label: t("Map.Seed"), value: anySeed(), min: 0, max: 2 ** 31 },
    });
    if (!asked) return undefined;
    this.#roomCount = asked.rooms;
    return this.#attempt(() => {
      this.#draft.surprise(asked.seed, asked.rooms);
      this.#outcome = { words: t("Map.Surprised", { seed: asked.seed }), tone: "plain" };
    });
  }

  #pickScene(): Promise<unknown> {
    const entries = game.scenes.contents.flatMap((scene) => {
      const plan = planOn(scene);
      return plan
        ? {
            label: scene.name,
            img: lookPicture(plan.look),
            run: () =>
              this.#attempt(() => {
                this.#draft.open(scene);
              }),
          }
        : [];
    });
    return menu(t("Map.Edit"), entries);
  }

  readonly #showProgress: MapBuild["onProgress"] = (task, share) => {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (!bar) return;
    bar.value = share;
    if (bar.previousElementSibling) bar.previousElementSibling.textContent = t(`Map.Task.${task}`);
  };

  #build(stockSeed?: number): Promise<unknown> {
    return this.#attempt(async () => {
      const { now, scene: edited } = this.#draft;
      this.#isBuilding = true;
      try {
        await this.render();
        const name = now.name.trim() || t("Map.Nameless");
        const { scene } = await buildMap({ ...now, name, scene: edited, stockSeed, onProgress: this.#showProgress });
        this.#draft.saved(scene);
        this.#outcome = { words: t(stockSeed === undefined ? "Map.Made" : "Map.Stocked", { name }), tone: "heal" };
      } finally {
        this.#isBuilding = false;
      }
    });
  }

  async #takePartyThere(): Promise<void> {
    const { scene } = this.#draft;
    const place = placeOfMap(scene);
    if (!scene || !place || !(await forParty({ action: "placeAt", to: place.uuid }))) return;
    // Its page would otherwise have done this.
    if (!valueAt(place.system, "page.uuid"))
      await forParty({ action: "enterScene", scene: scene.uuid, activates: true });
    await this.close();
  }

  #onInput(input: HTMLInputElement): void {
    const { name, value } = input;
    const [file] = input.files ?? [];
    if (name === "name") this.#draft.rename(value);
    else if (name === "value" || name === "when") this.#answers[name] = value;
    else if (file)
      void this.#attempt(async () => {
        // The same file may be chosen again, once it has been mended.
        input.value = "";
        if (file.size > MAX_MAP_TEXT) refuse("Map.TooLong", { max: MAX_MAP_TEXT / 1e6 });
        this.#draft.read(await file.text());
      });
    else if (name === "text") {
      this.#answers.text = value;
      void this.#attempt(() => {
        if (value.trim()) this.#draft.read(value);
      });
    }
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#easel = new Easel(element.querySelector<HTMLElement>(".window-content") ?? element, (squares) => {
      void this.#attempt(() => {
        this.#draft.paint(squares, brushNamed(this.#brush, this.#answers));
      });
    });
    element.addEventListener("input", ({ target }) => {
      this.#onInput(target as HTMLInputElement);
    });
    element.addEventListener(
      "change",
      ({ target }) => void this.view.whileSaving(target as HTMLElement, Promise.resolve()),
    );
    element.addEventListener("keydown", (event) => {
      const isUndo =
        event.key === "z" && (event.ctrlKey || event.metaKey) && !(event.target as Element).matches("input, textarea");
      if (!isUndo) return;
      // Foundry would otherwise undo something on the canvas.
      event.stopPropagation();
      void this.#attempt(() => {
        this.#draft.undo();
      });
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { plan } = this.#draft.now;
    this.#easel?.show(plan, this.#brush, this.#zoom, problemIn(plan)?.square);
  }
}

let maker: MapMaker | undefined;

export const openMapMaker = (): Promise<unknown> => (maker ??= new MapMaker()).render({ force: true });
