import type { Panel, ScreenEntry } from "./panel";

/** Which lists a user has opened, one inside another. */
export class MenuPath {
  #ids: string[] = [];
  /** The entry that the cursor goes back to. */
  backTo = "";

  get isOpen(): boolean {
    return this.#ids.length > 0;
  }

  get key(): string {
    return this.#ids.join("/");
  }

  startsWith(id: string): boolean {
    return this.#ids[0] === id;
  }

  enter(id: string): void {
    this.#ids.push(id);
    this.backTo = "";
  }

  goTo(...ids: string[]): void {
    this.#ids = ids;
    this.backTo = "";
  }

  back(): void {
    this.backTo = this.#ids.pop() ?? "";
  }

  close(): void {
    this.backTo = this.#ids[0] ?? "";
    this.#ids = [];
  }

  /** The innermost list. One whose entry has gone, such as a shop that the party has left, is closed. */
  panelAmong(roots: ScreenEntry[]): Panel | undefined {
    let panel: Panel | undefined;
    for (const [depth, id] of this.#ids.entries()) {
      const opened = (panel?.entries ?? roots).find((entry) => entry.id === id)?.opens?.();
      if (!opened) {
        this.#ids.length = depth;
        break;
      }
      panel = { ...panel, ...opened };
    }
    return panel;
  }
}
