// Ties the show to a battle screen for as long as that is open, and stops it whenever nobody is looking.
import type { CardMessage } from "../../actions/cards/card";
import { artPath, type Art } from "../../actions/library/art";
import { t } from "../../foundry/i18n";
import { refreshWindows } from "../shared/kit/refresh";
import { Director } from "../show/director";
import { fitStage } from "../show/fit";
import { followGamepad } from "../show/gamepad";
import { pace, prop } from "../show/motion";
import { storyOf } from "../show/retelling";

interface Screen {
  element: HTMLElement;
  combat: Combat.Implementation;
  isSeen: boolean;
  render(): unknown;
}

export class Theatre {
  readonly director: Director;
  readonly #spoken: HTMLElement;
  readonly #sizes: ResizeObserver;
  readonly #closing = new AbortController();
  /** Kept, so that an effect is ready the first time that it is wanted. */
  readonly #preloaded: HTMLImageElement[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly art: Art,
  ) {
    const { element } = screen;
    const content = element.querySelector<HTMLElement>(".window-content") ?? element;
    this.director = new Director(element, content, art);
    this.#spoken = Object.assign(prop(element, "jrpg-spoken"), { ariaLive: "polite" });
    this.#sizes = new ResizeObserver(() => {
      fitStage(element);
    });
    this.#sizes.observe(content);
    const { signal } = this.#closing;
    followGamepad(element, signal);
    document.addEventListener("visibilitychange", this.sightChanged, { signal });
    const hooks = [
      ["jrpg-basic.done", Hooks.on("jrpg-basic.done", this.#onCard)],
      ["jrpg-basic.undone", Hooks.on("jrpg-basic.undone", this.#onCard)],
      ["updateScene", Hooks.on("updateScene", refreshWindows)],
    ] as const;
    signal.addEventListener("abort", () => {
      for (const [name, id] of hooks) Hooks.off(name, id);
    });
  }

  readonly #onCard = (card: CardMessage): void => {
    const { screen, director } = this;
    if (!screen.isSeen || card.system.at?.combat !== screen.combat.uuid) return;
    const isUndone = card.system.status === "undone";
    this.#spoken.textContent = isUndone ? t("Status.undone") : storyOf(card);
    if (isUndone) director.stop();
    else director.add(card);
  };

  /** A screen that comes back into view has missed its redraws. */
  readonly sightChanged = (): void => {
    this.director.stop();
    if (this.screen.isSeen) this.screen.render();
  };

  drawn(): void {
    const { element } = this.screen;
    element.classList.toggle("is-still", !pace());
    fitStage(element);
    this.director.drawn();
    if (pace() && !this.#preloaded.length)
      this.#preloaded.push(
        ...Object.keys(this.art.effects).map((id) => Object.assign(new Image(), { src: artPath("effects", id) })),
      );
  }

  close(): void {
    this.director.stop();
    this.#sizes.disconnect();
    this.#closing.abort();
  }
}
