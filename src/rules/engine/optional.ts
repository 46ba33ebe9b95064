// Typed ways for a rule set to name its own actions and changes, which cards hold as plain data.
import type { OrderOf } from "./action";
import type { Draft } from "./draft";

type DetailOf<F> = F extends (draft: Draft, detail: infer Detail) => void ? Detail : never;

/** Takes the type of a rule set's actions. */
export const requestsOf =
  <Actions>() =>
  <Name extends keyof Actions & string>(name: Name, actor: string, order: OrderOf<Actions[Name]>) =>
    ({ action: "optional", name, actor, order: order as object }) as const;

/** Takes the type of a rule set's changes. */
export const changesOf =
  <Changes>() =>
  <Name extends keyof Changes & string>(name: Name, detail: DetailOf<Changes[Name]>) =>
    ({ kind: "optional", name, detail: detail as object }) as const;
