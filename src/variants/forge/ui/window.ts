import { say } from "../../../actions/cards/wording";
import { isOn } from "../../../actions/records/rules-in-force";
import type { FieldView } from "../../../apps/forms/describe";
import { command } from "../../../apps/shared/kit/commands";
import { partsIn } from "../../../apps/shared/kit/templates";
import { button, type Button, type RowView, type TileView } from "../../../apps/shared/kit/widgets";
import { GameWindow } from "../../../apps/shared/kit/window";
import { itemChips } from "../../../apps/shared/rows/item-chips";
import { everyActor, itemAt, openSheet } from "../../../foundry/documents";
import { inform, t, warn } from "../../../foundry/i18n";
import { signed } from "../../../rules/dice/terms";
import { asRefused } from "../../../rules/refusal";
import { parseNumber } from "../../../rules/typed-number";
import { QUALITIES, QUALITY_NAMES, TYPES, type ForgeClass, type Quality } from "../qualities";
import { CHOICES, isWeaponClass, type ForgeOrder } from "../recipe";
import { forgeItem, recipeOf, reforge, type ItemData } from "./items";

type Choice = keyof typeof CHOICES | "type";

/** Where each choice's labels are, and the quality that makes it matter. */
const CHOICE_VIEWS: Record<Choice, [labels: string, quality?: Quality]> = {
  class: ["Forge.class"],
  type: ["Forge.type"],
  size: ["Size"],
  rarity: ["Rarity"],
  target: ["Forge.target"],
  penetrates: ["Damage", "penetration"],
  weather: ["Forge.weather", "weather"],
  cures: ["Condition", "cure"],
  talent: ["Stat", "talent"],
};

const newItem = (data: object): Item.Implementation => new Item.implementation(data as Item.CreateData);

interface QualityView extends Record<"name" | "label" | "hint", string> {
  rank: number;
  ranks: number;
  ranked: boolean;
}

interface ForgeContext {
  fields: FieldView[];
  qualities: QualityView[];
  /** Why the recipe can't be built. If it can, the rest say what it makes. */
  refused?: string;
  strong?: boolean;
  tiles?: TileView[];
  row?: RowView;
  buttons?: Button[];
}

class Forge extends GameWindow<ForgeContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["jrpg-forge"],
    position: { width: 940, height: 700 },
    window: { resizable: true },
    actions: { create: command((forge: Forge) => forge.#create()), save: command((forge: Forge) => forge.#save()) },
  };
  static override PARTS = partsIn("forge", "choices", "qualities", "result");

  readonly #order: ForgeOrder & { class: ForgeClass; qualities: Record<string, number> };

  #isCraftable = true;

  /** Given an item, it starts from that item's recipe and can save over it. */
  constructor(private readonly item?: Item.Implementation) {
    super();
    this.#order = { class: "melee", qualities: { blade: 1 }, ...(item && recipeOf(item)), name: item?.name ?? "" };
  }

  override get title(): string {
    return t("Setting.forge.name");
  }

  #build(): ReturnType<typeof forgeItem> | { refused: string } {
    try {
      return forgeItem(this.#order);
    } catch (error) {
      return { refused: say(asRefused(error).refused) };
    }
  }

  /** The click may be what submitted the change that spoiled the recipe. */
  #itemData(): ItemData | undefined {
    const built = this.#build();
    if (!("refused" in built)) return built.itemData;
    warn(built.refused);
    return undefined;
  }

  #fields(current: Partial<Record<Choice, string>>): FieldView[] {
    const order = this.#order;
    const selects = Object.entries(CHOICE_VIEWS).flatMap(([name, [labels, quality]]) => {
      const values = name === "type" ? TYPES[order.class] : CHOICES[name as keyof typeof CHOICES];
      if (values.length < 2 || (quality && !order.qualities[quality]) || (name === "target" && !isWeaponClass(order)))
        return [];
      const options = values.map((value) => ({
        value,
        label: t(`${labels}.${value}`),
        on: value === current[name as Choice],
      }));
      return [{ is: { select: true as const }, path: name, label: t(`Forge.Field.${name}`), options }];
    });
    const box = (path: "name" | "weight") => ({
      is: {},
      path,
      label: t(`Forge.Field.${path}`),
      value: order[path] ?? "",
    });
    const craftable = {
      is: { tick: true as const },
      path: "craftable",
      label: t("Forge.Craftable"),
      value: this.#isCraftable,
    };
    return [box("name"), ...selects, box("weight"), ...(isOn("crafting") ? [craftable] : [])];
  }

  #qualityView(name: Quality): QualityView {
    const { price, complexity, ranks } = QUALITIES[name];
    const label = t(`Forge.Quality.${name}`);
    const rank = this.#order.qualities[name] ?? 0;
    const hint = `${t(`Forge.Effect.${name}`)} (${t("Forge.Value", { price: signed(price), complexity })})`;
    return { name, label, rank, ranks, hint, ranked: ranks > 1 };
  }

  protected context(): ForgeContext {
    const order = this.#order;
    const built = this.#build();
    const qualities = QUALITY_NAMES.filter((name) => QUALITIES[name].classes.includes(order.class));
    const common = {
      fields: this.#fields("recipe" in built ? built.recipe : order),
      qualities: qualities.map((name) => this.#qualityView(name)),
    };
    if ("refused" in built) return { ...common, refused: built.refused };
    const { itemData, strong } = built;
    const savable = this.item?.isOwner && !this.item.pack;
    return {
      ...common,
      strong,
      tiles: (["cost", "complexity", "weight", "hardness"] as const).map((name) => ({
        label: t(`Forge.Field.${name}`),
        value: built[name],
      })),
      row: {
        name: itemData.name,
        img: this.item?.img ?? itemData.img,
        chips: itemChips(newItem(itemData).system.snapshot()),
        tags: [{ text: t(`Rarity.${String(itemData.system.rarity)}`) }],
      },
      buttons: [
        ...(savable ? [button("save", "Forge.Save")] : []),
        button("create", "Forge.Create", { quiet: savable }),
      ],
    };
  }

  #onChange({ name, value, type, checked }: HTMLInputElement): void {
    const order = this.#order;
    if (name.startsWith("quality."))
      order.qualities[name.replace("quality.", "")] = type === "checkbox" ? Number(checked) : Number(value);
    else if (name === "craftable") this.#isCraftable = checked;
    else if (name === "weight") {
      const weight = value.trim() ? parseNumber(value)?.value : null;
      if (weight === undefined)
        warn(t("Input.Kept", { reason: t("Input.NotNumber", { field: t("Forge.Field.weight"), value }) }));
      else order.weight = weight;
    } else Object.assign(order, { [name]: value });
    if (name === "class" && !TYPES[order.class].includes(order.type ?? "")) order.type = undefined;
    if (name === "class") this.#dropUnfitQualities();
    void this.render();
  }

  #dropUnfitQualities(): void {
    const order = this.#order;
    const unfit = QUALITY_NAMES.filter(
      (name) => order.qualities[name] && !QUALITIES[name].classes.includes(order.class),
    );
    for (const name of unfit) order.qualities[name] = 0;
    if (unfit.length) inform(t("Forge.Dropped", { names: unfit.map((name) => t(`Forge.Quality.${name}`)).join(", ") }));
  }

  /** An item that changes hands is a new document, with the same id. */
  get #itemNow(): Item.Implementation | undefined {
    const { uuid = "", id = "" } = this.item ?? {};
    return itemAt(uuid) ?? everyActor().flatMap(({ items }) => items.get(id ?? "") ?? [])[0];
  }

  async #create(): Promise<void> {
    const itemData = this.#itemData();
    if (!itemData) return;
    const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: isOn("crafting") && this.#isCraftable ? OBSERVER : NONE };
    await openSheet(await Item.implementation.create({ ...itemData, ownership, img: this.item?.img ?? itemData.img }));
  }

  async #save(): Promise<void> {
    const itemData = this.#itemData();
    const item = this.#itemNow;
    if (!itemData) return;
    if (!item?.isOwner) {
      warn(t("Forge.ItemGone", { item: this.item?.name ?? "" }));
      return;
    }
    await reforge(item, itemData);
    inform(t("Forge.Saved", { item: itemData.name }));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      this.#onChange(target as HTMLInputElement);
    });
  }
}

export const openForge = (item?: Item.Implementation): Promise<unknown> => new Forge(item).render({ force: true });
