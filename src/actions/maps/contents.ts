// The journal pages and chests that a plan needs and its scene hasn't got, with what is to be added to those that it has.
import { actorAt, flagPath } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import type { MapReading } from "../../rules/map-making/one-page";
import { isSameSquare, squareKey, squaresMarked, type Square } from "../../rules/maps/plan";
import { roomsOf } from "../../rules/maps/rooms";
import { chestOnSquare, needsPage, pageOfRoom } from "./made-map";
import { linkOfPage, type MapLinks } from "./parts";
import { linkParagraph, paragraphOf } from "./room-pages";
import type { Stocking } from "./stock";

type Data = Record<string, unknown> & { _id: string; name: string };

const PAGE_SPACING = 100_000;

export class MapContents {
  /** The data of new chests by square, and of new pages by room. */
  readonly chests = new Map<string, Data>();
  readonly pages = new Map<number, Data>();

  constructor(
    private readonly scene: Scene.Implementation | undefined,
    private readonly stocking: Stocking,
    private readonly notes: MapReading["notes"],
    /** The rooms that Stock it has dealt with. */
    private readonly stocked: readonly number[],
  ) {
    const { plan } = stocking;
    for (const square of squaresMarked(plan, "chest"))
      if (chestOnSquare(scene, square) === undefined) this.chests.set(squareKey(square), this.#chestData(square));

    for (const { number } of plan.rooms) if (needsPage(scene, number)) this.pages.set(number, this.#pageData(number));
  }

  #chestData(square: Square): Data {
    const { plan, hoards } = this.stocking;
    const items = plan.keys
      .filter(({ chest }) => isSameSquare(chest, square))
      .map(({ name }) => ({ name, type: "gear", img: iconPath("map:key"), system: { keyItem: true } }));
    const system = hoards.get(squareKey(square)) ?? {};
    return {
      _id: foundry.utils.randomID(),
      name: t("Explore.Chest"),
      type: "chest",
      img: iconPath("type:chest"),
      system,
      items,
    };
  }

  chestAt(square: Square): string | undefined {
    const made = this.chests.get(squareKey(square));
    return made ? `Actor.${made._id}` : chestOnSquare(this.scene, square);
  }

  /** Once the new pages are in this journal. */
  linksWith(journal: JournalEntry): MapLinks {
    return {
      pageOf: (room) => linkOfPage(journal.pages.get(this.pages.get(room)?._id ?? "") ?? pageOfRoom(this.scene, room)),
      chestAt: (square) => this.chestAt(square),
    };
  }

  /** Links to a room's new chests, and the steps that it has been stocked with. */
  #additionsTo(room: number): string {
    const squares = roomsOf(this.stocking.plan).squaresOf(room);
    const links = squares.flatMap((square) =>
      this.chests.has(squareKey(square)) ? linkParagraph(this.chestAt(square) ?? "") : [],
    );
    return links.join("") + (this.stocking.steps.get(room) ?? "");
  }

  /** The notes that are about a room. Those that are in none go by 0. */
  notesOn(room: number): string {
    const rooms = roomsOf(this.stocking.plan);
    return this.notes.map((note) => (rooms.numberAt(note) === room ? paragraphOf(note.text) : "")).join("");
  }

  #pageData(room: number): Data {
    return {
      _id: foundry.utils.randomID(),
      name: t("Map.Pages.Room", { number: room }),
      type: "text",
      sort: room * PAGE_SPACING,
      text: { content: this.notesOn(room) + this.#additionsTo(room) },
      ...patch({ [flagPath("room")]: room, [flagPath("stocked")]: this.stocked.includes(room) }),
    };
  }

  /** Only ever adds: to pages that the scene had, and to chests that stood empty. */
  async addToExisting(): Promise<void> {
    const { plan, hoards } = this.stocking;
    for (const { number } of plan.rooms) {
      const page = this.pages.has(number) ? undefined : pageOfRoom(this.scene, number);
      const [additions, isStocked] = [this.#additionsTo(number), this.stocked.includes(number)];
      if (!page || !(additions || isStocked)) continue;
      const content = (page.text.content ?? "") + additions;
      await page.update(patch({ "text.content": content, ...(isStocked && { [flagPath("stocked")]: true }) }));
    }
    for (const square of squaresMarked(plan, "chest")) {
      const system = this.chests.has(squareKey(square)) ? undefined : hoards.get(squareKey(square));
      if (system) await actorAt(this.chestAt(square) ?? "")?.update(patch({ system }));
    }
  }
}
