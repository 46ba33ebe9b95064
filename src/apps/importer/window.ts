import { say } from "../../actions/world/wording";
import { openSheet } from "../../foundry/documents";
import { inform, t, warn } from "../../foundry/i18n";
import { formatFormula, requireFormula } from "../../rules/dice/formula";
import { signed } from "../../rules/dice/terms";
import type { Answers } from "../../rules/import/questions";
import { MAX_PASTE, readStatBlocks, type StatBlock } from "../../rules/import/stat-blocks";
import { asRefused, refuse } from "../../rules/refusal";
import { parseNumber } from "../../rules/typed-number";
import type { FieldView } from "../shared/forms/describe";
import { command } from "../shared/kit/commands";
import { partsIn } from "../shared/kit/templates";
import { GameWindow } from "../shared/kit/window";
import { createMonsters, isComplete } from "./monsters";

const MAX_MONSTERS = 200;
const RANGES = { ac: [0, 50], hd: [0, 100], morale: [2, 12] } as const;

/** Puts what the user typed over a block. Fields are named "<block>:<field>" or "<block>:<attack>:<field>". */
function applyEdit(blocks: StatBlock[], name: string, typed: string): void {
  const [index, field = "", inner] = name.split(":");
  const block = blocks[Number(index)];
  const attack = block?.attacks[Number(field)];
  if (attack && inner === "name") attack.name = typed || null;
  else if (attack) attack.damage = typed ? formatFormula(requireFormula(typed, attack.name ?? "")) : null;
  else if (block && field === "name") block.name = typed || null;
  else if (block && field in RANGES) {
    const [min, max] = RANGES[field as keyof typeof RANGES];
    const value = typed ? (parseNumber(typed)?.value ?? NaN) : null;
    if (value !== null && !(value >= min && value <= max))
      refuse("Input.OutOfRange", { field: t(`Import.Field.${field}`), min, max, value: typed });
    block[field as keyof typeof RANGES] = value;
  }
}

interface MonsterView {
  complete: boolean;
  fields: FieldView[];
  questions: FieldView[];
  unused: string;
}

interface ImporterContext {
  note: string;
  monsters?: MonsterView[];
}

/** Paste, preview, answer, create. Nothing is made until the last step. */
class Importer extends GameWindow<ImporterContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-importer"],
    position: { width: 900, height: 680 },
    window: { resizable: true },
    actions: { create: command((importer: Importer) => importer.#create()) },
  };
  static override PARTS = partsIn("importer", "paste", "preview");

  #paste = "";
  #answers: Answers = {};
  #edits = new Map<string, string>();

  override get title(): string {
    return t("Import.Title");
  }

  /** A preselected answer shows in its box, and counts until the user changes it. */
  #read(): StatBlock[] {
    for (const { id, preselected } of readStatBlocks(this.#paste, this.#answers).flatMap(({ questions }) => questions))
      this.#answers[id] ??= preselected;
    const blocks = readStatBlocks(this.#paste, this.#answers);
    for (const [name, typed] of this.#edits) applyEdit(blocks, name, typed);
    return blocks;
  }

  #monsterView(block: StatBlock, index: number): MonsterView {
    const field = (name: string, label: string, value: unknown, hint = "") => ({
      is: {},
      path: `${index}:${name}`,
      label,
      value: value ?? "",
      hint,
    });
    const { hdMod, hp, descending } = block;
    return {
      complete: isComplete(block),
      fields: [
        field("name", t("Field.name"), block.name),
        field(
          "ac",
          descending === undefined ? t("Import.Field.ac") : t("Import.Descending", { ac: descending }),
          block.ac,
        ),
        field(
          "hd",
          [t("Import.Field.hd"), hdMod ? signed(hdMod) : "", hp ? `(${hp} ${t("Pool.hp")})` : ""].join(" "),
          block.hd,
        ),
        field("morale", t("Import.Field.morale"), block.morale),
        ...block.attacks.flatMap(({ name, count, damage, effect, option }, place) => [
          field(`${place}:name`, t("Import.Attack", { count, option }), name),
          field(
            `${place}:damage`,
            [t("Field.damage"), effect].filter(Boolean).join(" + "),
            damage,
            t("Import.NoDamageHint"),
          ),
        ]),
      ],
      questions: block.questions.map(({ id, text, choices }) => {
        const answer = this.#answers[id] ?? "";
        const options = [{ value: "", label: "" }, ...choices].map(({ value, label }) => ({
          value,
          label: say(label),
          on: value === answer,
        }));
        return { is: choices.length ? { select: true } : {}, path: `?${id}`, label: say(text), value: answer, options };
      }),
      unused: block.unused.join(" / ").slice(0, 300),
    };
  }

  protected context(): ImporterContext {
    if (this.#paste.length > MAX_PASTE) return { note: t("Import.TooLong", { max: MAX_PASTE / 1e6 }) };
    const blocks = this.#read();
    if (blocks.length > MAX_MONSTERS) return { note: t("Import.TooMany", { count: blocks.length, max: MAX_MONSTERS }) };
    const note = blocks.length ? "" : t(this.#paste.trim() ? "Import.NothingFound" : "Import.Hint");
    return { note, monsters: blocks.map((block, index) => this.#monsterView(block, index)) };
  }

  #onChange(input: HTMLInputElement): void {
    const { name } = input;
    const typed = input.value.trim();

    try {
      if (name.startsWith("?")) this.#answers[name.slice(1)] = typed;
      else applyEdit(this.#read(), name, typed);
      if (!name.startsWith("?")) this.#edits.set(name, typed);
    } catch (error) {
      warn(t("Input.Kept", { reason: say(asRefused(error).refused) }));
    }
    void this.render();
  }

  async #create(): Promise<void> {
    const blocks = this.#read();
    const open = blocks.findIndex((block) => !isComplete(block));
    if (open >= 0) {
      warn(t("Import.Unanswered", { name: blocks[open]?.name ?? open + 1 }));
      return;
    }
    const made = await createMonsters(blocks, this.#paste);
    inform(t("Import.Made", { count: made.length }));
    await this.close();
    await openSheet(made[0]);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#paste = box.value;
      this.#answers = {};
      this.#edits.clear();
      void this.render();
    });
    this.element.addEventListener("change", ({ target }) => {
      if (target !== box) this.#onChange(target as HTMLInputElement);
    });
  }
}

export const openImporter = (): Promise<unknown> => new Importer().render({ force: true });
