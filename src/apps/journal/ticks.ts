// A tick on each of a page's buttons that has been used.
import { worldCopyOf } from "../../actions/records/links";
import { storedStory } from "../../actions/records/party";
import { rememberingDirectory } from "../../actions/story/directory";
import { DRAFT_TOOLS, worldAround } from "../../actions/world/drafts";
import { snapshotAt } from "../../actions/world/snapshots";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { placeAmong } from "../../rules/buttons/identity";
import type { Press } from "../../rules/buttons/kind";
import { Draft } from "../../rules/engine/draft";
import { stepIn } from "../../rules/story/lines";
import { linesPlayedOnce } from "../../rules/story/once";
import { isSpent } from "../../rules/story/spent";
import { readablePages } from "../campaign/pages";
import { readButton } from "../campaign/reading-buttons";
import { watchAlways } from "../shared/kit/refresh";

const USED_UP = ["treasure", "fight", "settle", "quest", "show"];

interface ShownPage {
  page: JournalEntryPage;
  /** What each button that can be used up asks for. */
  presses: Promise<Map<HTMLElement, Press>>;
}

const shown = new Map<Element, ShownPage>();

const buttonsOfKind = (content: Element, kind: string): HTMLElement[] => [
  ...content.querySelectorAll<HTMLElement>(`.jrpg-text-button[data-kind="${kind}"]`),
];

async function pressesIn(page: JournalEntryPage, content: Element): Promise<Map<HTMLElement, Press>> {
  const presses = new Map<HTMLElement, Press>();
  const names = rememberingDirectory();
  for (const name of USED_UP) {
    const buttons = buttonsOfKind(content, name).filter((button) => !button.matches(".is-broken"));
    const all = buttonsOfKind(content, name);
    const written = all.map(({ dataset }) => dataset.written ?? "");
    for (const button of buttons) {
      const site = { ...placeAmong(page.id ?? "", written, all.indexOf(button)), uuid: page.uuid, label: "" };
      const reading = await readButton(name, button.dataset.written ?? "", site, names);
      if ("press" in reading) presses.set(button, reading.press);
    }
  }
  return presses;
}

function setTick(button: HTMLElement, isUsed: boolean): void {
  button.classList.toggle("is-used", isUsed);
  button.ariaDescription = isUsed ? t("Story.Used") : null;
}

async function tick(content: Element, { page, presses }: ShownPage): Promise<void> {
  const asked = await presses;
  const story = storedStory();
  if (!story) return;
  const world = worldAround({ actor: PARTY_UUID });
  const draft = new Draft({ ...world, load: (id) => snapshotAt(worldCopyOf(id)) }, DRAFT_TOOLS);
  for (const [button, press] of asked) setTick(button, isSpent(draft, press));
  const lines = readablePages([page]).flatMap((read) => linesPlayedOnce(story, read));
  const played = lines.map((line) => stepIn(line, "once")?.index);
  for (const [index, button] of buttonsOfKind(content, "once").entries()) setTick(button, played.includes(index));
}

watchAlways({
  watches: () => shown.size > 0,
  render() {
    for (const [content, page] of shown) {
      if (content.isConnected) tick(content, page).catch(console.error);
      else shown.delete(content);
    }
  },
});

export function keepTicked(page: JournalEntryPage, content: Element): void {
  const own = { page, presses: pressesIn(page, content) };
  shown.set(content, own);
  tick(content, own).catch(console.error);
}
