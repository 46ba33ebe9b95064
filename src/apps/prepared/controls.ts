import { behind } from "../../actions/records/links";
import { isPlayedBy } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Link } from "../../rules/schema/fields";
import { asButton, entry, type Entry } from "../shared/kit/menu";
import type { Button, Chip, Group, RowView, Section, TileView } from "../shared/kit/widgets";

/** What one of these sheets shows. */
export interface Overview {
  chips?: (Chip | false)[];
  /** The side panel's buttons. The first is the one that is most likely wanted. */
  tasks: Button[];
  side?: Group[];
  tiles?: TileView[];
  sections: Section[];
}

/** Makes a page's buttons, and remembers what each does. */
export class Controls {
  readonly #entries = new Map<string, Entry>();
  readonly isEditable: boolean;

  constructor(readonly actor: Actor.Implementation) {
    this.isEditable = isPlayedBy(actor) && !game.packs.get(actor.pack ?? "")?.locked;
  }

  run(id: string, asks: boolean): unknown {
    return this.#entries.get(id)?.run?.([], asks);
  }

  /** `about` tells a screen reader which row it is in. */
  press(pressed: Entry, about?: string): Button {
    this.#entries.set(pressed.id, pressed);
    return { ...asButton(pressed), name: about && `${pressed.label}: ${about}` };
  }

  /** A button that changes the design, and so is only for someone who may. */
  edit(key: string, run: () => unknown): Button[] {
    return this.isEditable ? [this.press(entry(key, { run }))] : [];
  }

  remove(path: string, name: string): Button[] {
    const label = `${t("Action.Remove")}: ${name}`;
    return this.isEditable
      ? [{ action: "removeEntry", value: path, icon: "xmark", quiet: true, label, tip: t("Action.Remove") }]
      : [];
  }
}

export const deadLink = (link: Link): Chip[] => (behind(link) ? [] : [{ text: t("Sheet.DeadLink"), tone: "hurt" }]);

/** The row of something that is linked to, which opens it. */
export const linkRow = (link: Link): RowView => {
  const found = behind(link);
  return {
    subject: link.uuid,
    name: found?.name ?? (link.name || t("Sheet.None")),
    img: found?.img ?? iconPath("unseen"),
    tags: deadLink(link),
    action: found && "openActor",
  };
};
