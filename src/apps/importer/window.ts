import { artLoaded, artPath } from "../../actions/library/art";
import { say } from "../../actions/cards/wording";
import { openSheet } from "../../foundry/documents";
import { inform, t, warn } from "../../foundry/i18n";
import { isComplete } from "../../rules/import/design";
import { readCorrection } from "../../rules/import/proposal";
import { Roster, type RosterEntry } from "../../rules/import/roster";
import { MAX_PASTE } from "../../rules/import/stat-blocks";
import type { Traits } from "../../rules/import/traits";
import { asRefused } from "../../rules/refusal";
import { spriteName } from "../forms/gallery";
import { command } from "../shared/kit/commands";
import { gallery } from "../shared/kit/prompts";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { createMonsters, spriteFor } from "./monsters";
import { monsterView, type MonsterView } from "./preview";

const MAX_MONSTERS = 500;
/** Up to this many start with their fields showing. */
const FEW = 2;
const LONG = 10;

interface ImporterContext {
  note: string;
  monsters?: MonsterView[];
  count?: number;
}

const isWanted = ({ read, isLeftOut }: RosterEntry): boolean => !read.refused && !isLeftOut;

/** Paste, preview, answer, create. Nothing is made until the last step. */
class Importer extends GameWindow<ImporterContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-importer"],
    position: { width: 1000, height: 680 },
    window: { resizable: true },
    actions: {
      create: command((importer: Importer) => importer.#create()),
      correct: command((importer: Importer, { key }) => {
        importer.#opened.set(key, !importer.#isOpen(key));
        return importer.render();
      }),
      sprite: command((importer: Importer, { key }) => importer.#pickSprite(key)),
      leaveOut: command((importer: Importer, { key }) =>
        importer.#correct(key, "isLeftOut", !importer.#roster.entry(key)?.isLeftOut),
      ),
      removeAttack: command((importer: Importer, { key, value }) => importer.#correct(key, `${value}:removed`, true)),
      addAttack: command((importer: Importer, { key }) => {
        importer.#roster.addAttack(key);
        return importer.render();
      }),
    },
  };
  static override PARTS = partsIn("importer", "paste", "preview", "foot");

  readonly #roster = new Roster();
  readonly #opened = new Map<string, boolean>();
  #paste = "";
  #readPaste = "";

  override get title(): string {
    return t("Import.Title");
  }

  #isOpen(key: string): boolean {
    return this.#opened.get(key) ?? this.#roster.size <= FEW;
  }

  /** The monsters, or why there are none to show. A paste is read when it is drawn, not at each keystroke. */
  #entries(): RosterEntry[] | string {
    if (this.#paste.length > MAX_PASTE) return t("Import.TooLong", { max: MAX_PASTE / 1e6 });
    if (this.#paste !== this.#readPaste) this.#roster.setPaste((this.#readPaste = this.#paste));
    const { size } = this.#roster;
    if (size > MAX_MONSTERS) return t("Import.TooMany", { count: size, max: MAX_MONSTERS });
    return size ? this.#roster.entries() : t(this.#paste.trim() ? "Import.NothingFound" : "Import.Hint");
  }

  protected async context(): Promise<ImporterContext> {
    const art = await artLoaded();
    const entries = this.#entries();
    if (typeof entries === "string") return { note: entries };
    const wanted = entries.filter(isWanted);
    const asking = wanted.filter(({ read }) => read.questions.length);
    const refused = entries.filter(({ read }) => read.refused);
    return {
      note: [
        asking.length && t("Import.Asking", { count: asking.length }),
        refused.length && t("Import.TurnedDown", { count: refused.length }),
      ]
        .filter(Boolean)
        .join(" "),
      // In a long paste, those that need the GM come first.
      monsters: [...new Set(entries.length > LONG ? [...asking, ...refused, ...entries] : entries)].map((entry) =>
        monsterView(art, entry, this.#isOpen(entry.key)),
      ),
      count: wanted.length,
    };
  }

  #correct(key: string, path: string, value: unknown): Promise<unknown> {
    this.#roster.correct(key, path, value);
    return this.render();
  }

  async #pickSprite(key: string): Promise<unknown> {
    const art = await artLoaded();
    const entry = this.#roster.entry(key);
    const choices = [art.monsters, art.entities, art.people].flatMap(Object.keys).map((id) => {
      const img = artPath("sprites", id);
      return {
        label: spriteName(art, id),
        img,
        wary: entry && img === spriteFor(art, entry),
        run: () => this.#correct(key, "sprite", img),
      };
    });
    return gallery(t("Field.sprite"), choices);
  }

  /** Fields are named "?<question>", "<monster>:<field>" or "<monster>:<attack>:<field>". */
  #take(input: HTMLInputElement): void {
    const { name, type, value, checked } = input;
    if (name.startsWith("?")) {
      this.#roster.answer(name.slice(1), value);
      return;
    }
    const key = input.closest<HTMLElement>("[data-monster]")?.dataset.key ?? "";
    const path = name.slice(key.length + 1);
    const field = name.slice(name.lastIndexOf(":") + 1);
    // More pasting may fold the others away, but not one that is being worked on.
    this.#opened.set(key, true);
    if (type !== "checkbox")
      this.#roster.correct(key, path, readCorrection(field, value, this.#roster.entry(key)?.read));
    else if (field === "ranged") this.#roster.correct(key, path, checked);
    else {
      const others = this.#roster.entry(key)?.proposal[field as keyof Traits].filter((other) => other !== value) ?? [];
      this.#roster.correct(key, path, checked ? [...others, value] : others);
    }
  }

  async #create(): Promise<void> {
    const entries = this.#entries();
    const wanted = typeof entries === "string" ? [] : entries.filter(isWanted);
    const open = wanted.find((entry) => !isComplete(entry));
    if (open) {
      warn(t("Import.Unanswered", { name: open.proposal.name || t("Import.Nameless") }));
      this.element.querySelector(".is-open")?.scrollIntoView({ block: "nearest" });
      return;
    }
    const made = await createMonsters(await artLoaded(), wanted);
    inform(t("Import.Made", { count: made.length }));
    await this.close();
    await openSheet(made[0]);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#paste = box.value;
      void this.render();
    });
    this.element.addEventListener("change", ({ target }) => {
      if (target === box) return;
      try {
        this.#take(target as HTMLInputElement);
      } catch (error) {
        warn(t("Input.Kept", { reason: say(asRefused(error).refused) }));
      }
      void this.view.whileSaving(target as HTMLElement, Promise.resolve());
    });
  }
}

export const openImporter = (): Promise<unknown> => new Importer().render({ force: true });
