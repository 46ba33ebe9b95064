// Where a `go` leads.
import { notFound } from "../buttons/kind";
import { plainName } from "../text";
import type { ScriptSection } from "./script";
import type { Storybook, StoryPage } from "./storybook";

export interface Destination {
  page: StoryPage;
  section: ScriptSection;
}

/** Foundry's links write a heading with hyphens for its spaces. */
const slugOf = (heading: string): string => plainName(heading).replace(/[^\p{L}\p{N}]+/gu, "");

export const sectionNamed = ({ script }: StoryPage, heading: string): ScriptSection | undefined =>
  script.sections.find((section) => plainName(section.heading) === plainName(heading)) ??
  script.sections.find((section) => slugOf(section.heading) === (slugOf(heading) || null));

/** "Page", "Page#Heading" or "#Heading". A name that no page has may be a heading of this one. */
export function destinationOf(book: Storybook, from: string, written: string): Destination {
  const pageCalled = (name: string) => book.page(name ? (book.pageNamed(name, from) ?? "") : from);
  const [, name = written, heading = ""] = book.pageNamed(written, from)
    ? []
    : (/^(.*?)[#＃](.*)$/.exec(written) ?? []);
  const page = pageCalled(name.trim());
  if (page && !heading.trim()) return { page, section: page.script.sections[0] };
  const home = page ?? (heading ? undefined : pageCalled(""));
  const section = home && sectionNamed(home, page ? heading : name);
  return home && section ? { page: home, section } : notFound(written);
}
