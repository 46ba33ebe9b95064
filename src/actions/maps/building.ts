// Makes a plan into a scene, a journal and a place, or brings those of an earlier plan up to date.
import { FURNITURE } from "../../../art/maps/index.js";
import { flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { scenePicturing } from "../../foundry/scene-pictures";
import { iconPath, patch, systemPath } from "../../foundry/system";
import type { MadeMap } from "../../public";
import { settingOfLook } from "../../rules/map-making/looks";
import type { MapReading } from "../../rules/map-making/one-page";
import { requirePlayable } from "../../rules/map-making/problems";
import { sceneFrameOf, withSafeSize } from "../../rules/maps/scene-parts";
import { refuse } from "../../rules/refusal";
import { linkTo } from "../library/imports";
import { planOn } from "../records/living-scenes";
import { pagesIn } from "../story/pages";
import { MapContents } from "./contents";
import { bringUpToDate } from "./editing";
import { journalOfMap, placeOfMap, vacanciesIn } from "./made-map";
import { Makings } from "./makings";
import { partsFor, settingData } from "./parts";
import { picturesOf, type MapPictures } from "./pictures";
import { paragraphOf, wayInHtml } from "./room-pages";
import { nothingStocked, stockingOf } from "./stock";

export interface MapBuild extends Omit<MapReading, "title"> {
  name: string;
  /** The scene that is being edited. */
  scene?: Scene.Implementation;
  /** With one, its empty rooms are stocked. */
  stockSeed?: number;
  onProgress?: (task: "stocking" | "drawing" | "saving", share: number) => void;
}

class MapBuilder {
  readonly makings = new Makings();
  readonly #sceneId: string;
  #folder: string | undefined;

  constructor(
    private readonly build: MapBuild,
    private readonly contents: MapContents,
    private readonly pictures: MapPictures,
  ) {
    this.#sceneId = build.scene?.id ?? foundry.utils.randomID();
    this.#folder = placeOfMap(build.scene)?.folder?.id;
  }

  /** What is being prepared is secret. */
  async makeActor(data: Record<string, unknown>): Promise<Actor.Implementation> {
    this.#folder ??=
      (await this.makings.make<Folder>("Folder", { name: this.build.name, type: "Actor" })).id ?? undefined;
    return this.makings.make("Actor", {
      ...data,
      folder: this.#folder,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    });
  }

  async makeJournal(): Promise<JournalEntry> {
    const { name, story, scene } = this.build;
    const pages = [...this.contents.pages.values()];
    const journal = journalOfMap(scene);
    const content = wayInHtml(story, `Scene.${this.#sceneId}`) + this.contents.notesOn(0);
    if (!journal)
      return this.makings.make("JournalEntry", {
        name,
        pages: [{ name: t("Map.Pages.WayIn"), type: "text", sort: 0, text: { content } }, ...pages],
      });
    for (const page of pages) await this.makings.make("JournalEntryPage", page, journal);
    return journal;
  }

  makeScene(journal: JournalEntry): Promise<Scene.Implementation> {
    const { name, plan } = this.build;
    const data = {
      _id: this.#sceneId,
      name,
      // Its name would otherwise be on every player's screen before they have heard of it.
      navigation: false,
      thumb: systemPath(`assets/looks/${plan.look}.png`),
      ...sceneFrameOf(plan, FURNITURE),
      ...scenePicturing(name, this.pictures.ground),
      ...partsFor(plan, this.contents.linksWith(journal), this.pictures.areas),
    };
    return this.makings.make(
      "Scene",
      foundry.utils.mergeObject(data, patch({ [flagPath("journal")]: journal.id, ...settingData(plan.look) })),
    );
  }

  makePlace(journal: JournalEntry): Promise<Actor.Implementation> {
    const { name, story, plan } = this.build;
    const [wayIn] = pagesIn(journal);
    const system = {
      kind: "dungeon",
      backdrop: settingOfLook(plan.look).backdrop,
      scene: { uuid: `Scene.${this.#sceneId}`, name },
      ...(wayIn && { page: linkTo(wayIn) }),
      description: paragraphOf(story),
    };
    return this.makeActor({ name, type: "place", img: iconPath("type:place"), system });
  }
}

/** Everything that can fail by itself comes first, so that a failure leaves nothing half made. */
export async function buildMap(order: MapBuild): Promise<MadeMap> {
  const { scene: edited, stockSeed, onProgress } = order;
  const name = order.name.trim();
  if (!game.user.isGM) refuse("Refuse.NotYours");
  if (!name) refuse("Input.NoName");
  requirePlayable(order.plan);
  const bare = withSafeSize(order.plan);
  const vacancies = vacanciesIn(bare, edited);
  const isStocked = stockSeed !== undefined;
  const stocking = isStocked
    ? await stockingOf(name, bare, vacancies, stockSeed, (share) => onProgress?.("stocking", share))
    : nothingStocked(bare);
  const pictures = await picturesOf(stocking.plan, (share) => onProgress?.("drawing", share));
  onProgress?.("saving", 1);
  const contents = new MapContents(edited, stocking, order.notes, isStocked ? vacancies.emptyRooms : []);
  const builder = new MapBuilder({ ...order, name, plan: stocking.plan }, contents, pictures);
  const former = planOn(edited);
  let made: MadeMap;
  try {
    for (const data of [...contents.chests.values(), ...stocking.encounters]) await builder.makeActor(data);
    // A map's pins show to everyone while their journal is missing, so that comes before the scene.
    const journal = await builder.makeJournal();
    const scene = edited ?? (await builder.makeScene(journal));
    made = { scene, journal, place: placeOfMap(edited) ?? (await builder.makePlace(journal)) };
  } catch (error) {
    await builder.makings.unmake();
    throw error;
  }
  if (former) await bringUpToDate(made, former, { name, plan: stocking.plan, contents, pictures });
  return made;
}
