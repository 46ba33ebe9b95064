// The main path, read from the buttons in the chapters themselves.
import { library } from "../../tests/unit/support/content.js";

const CHAPTERS = [...library.sources.values()]
  .map(({ entry }) => entry)
  .filter(({ chapter }) => chapter)
  .sort((a, b) => a.chapter - b.chapter);

/** He fights only those who rob him. */
const AVOIDED = ["mister-clinker-robbed"];
/** A dungeon takes two evenings, and the second starts here. */
const SECOND_EVENING = /^6\. /;

/** Every fight is fought, every chest is opened and every quest is finished. */
function stepsOn({ name, text }) {
  const buttons = [...text.matchAll(/\[\[\/(fight|treasure|trap|quest) ([^\]]*)\]\]/g)];
  const steps = buttons.flatMap(([, kind, written]) => {
    const [, slug, stage] = /^@([\w-]+)(?:: (\w+))?/.exec(written) ?? [];
    if (kind === "fight") return AVOIDED.includes(slug) ? [] : { fight: slug };
    if (kind === "quest") return stage === "done" ? { quest: slug } : [];
    if (kind === "trap") return { trap: written };
    if (!slug) return { finds: written };
    return library.source(slug).entry.type === "chest" ? { chest: slug } : [];
  });
  return [...(SECOND_EVENING.test(name) ? [{ evening: true }] : []), ...steps];
}

const stepsOf = (pages) => pages.filter(({ optional }) => !optional).flatMap(stepsOn);

/** `order` is that of the three craters, as chapter numbers. */
export function mainPath(order) {
  const [first, region, , , , last] = CHAPTERS;
  const between = region.pages.filter(({ name }) => name.startsWith("After "));
  const town = { town: true };
  return [
    ...[{ evening: true }, ...stepsOf(first.pages), town, { evening: true }],
    ...stepsOf(region.pages.filter((page) => !between.includes(page))),
    ...order.flatMap((chapter, index) => [
      town,
      { evening: true },
      ...stepsOf(CHAPTERS[chapter - 1].pages),
      ...stepsOf([between[index]]),
    ]),
    ...[town, { evening: true, finale: true }, ...stepsOf(last.pages).filter(({ evening }) => !evening)],
  ];
}

/** The side quests' bosses, each met at the level that its page suggests. */
export const SIDE_BOSSES = { "market-day-in-orbit": 2, "the-nest-of-vanes": 3 };
