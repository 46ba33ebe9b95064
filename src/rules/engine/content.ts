import type { ClassGrant } from "../creatures/classes";
import type { Monster } from "../creatures/types";
import type { Goods } from "../items/types";

/** One result of a roll table. */
export interface Drawn {
  name: string;
  /** It points to a document that no longer exists. */
  missing?: boolean;
  item?: Goods;
  monster?: { id: string; appearing: string };
  encounter?: string;
}

/** What the rules can look up outside the actors in the draft. Tables and items go by UUID or bundled identifier. */
export interface ContentLookup {
  /** Everything on the row that is rolled. `name` is for saying that the table has gone. */
  draw(table: string, name?: string): Promise<Drawn[]>;
  /** The ids of the world's towns and other places. */
  sites(): string[];
  goodsOn(table: string): Promise<Goods[]>;
  goods(item: string): Promise<Goods | undefined>;
  /** A monster that a boss turns into, from the world or a compendium. */
  form(uuid: string): Promise<Monster | undefined>;
  /** The classes that anyone may take. */
  classes(): Promise<ClassGrant[]>;
  /** Undefined if there is no class with that identifier. */
  className(identifier: string): Promise<string | undefined>;
  name(): string;
  /** A picture for someone of a class, or for a "retainer". Blank if there is none. */
  look(group: string): Promise<string>;
}
