import { t } from "../../foundry/i18n";

/** The typings lack these. */
interface PageSheet {
  document: JournalEntryPage;
  isView: boolean;
}

export interface EditorMenu {
  view: { state: { tr: { insertText(text: string): object } }; dispatch(change: object): void; focus(): void };
}

/** Gives the GM Play on every page, and Insert a step in every editor. */
export function addJournalTools(): void {
  const on = Hooks.on.bind(Hooks) as (name: string, listener: (...args: never[]) => void) => number;
  on("renderJournalEntryPageSheet", ({ document: page, isView }: PageSheet, element: HTMLElement) => {
    if (game.user.isGM && isView && page.type === "text")
      void import("./page-tools").then(({ addPageTools }) => {
        addPageTools(page, element);
      });
  });
  on("getProseMirrorMenuDropDowns", (menu: EditorMenu, dropDowns: Record<string, object>) => {
    const cmd = (): void => void import("./insert-step").then(({ insertStep }) => insertStep(menu));
    const entries = [{ action: "jrpg-step", title: t("Story.Insert"), cmd }];
    if (game.user.isGM) dropDowns.jrpgStory = { title: t("Story.Title"), cssClass: "jrpg-story", entries };
  });
}
