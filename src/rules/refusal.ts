import { text, type Text, type TextData } from "./text";

/** A rule's "no". It unwinds the rule, and reaches the caller as a `Refused` value. */
export class Refusal extends Error {
  constructor(
    readonly reason: Text,
    readonly overrulable = false,
  ) {
    super(reason.key);
  }
}

export interface Refused {
  refused: Text;
  /** The GM may force the action through. */
  overrulable?: boolean;
}

export function refuse(key: string, data?: TextData): never {
  throw new Refusal(text(key, data));
}

export function asRefused(error: unknown): Refused {
  if (error instanceof Refusal) return { refused: error.reason, overrulable: error.overrulable };
  throw error;
}

/** Why a check refuses, if it does. */
export function refusalOf(check: () => unknown): Text | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return asRefused(error).refused;
  }
}

/** Undefined if reading it is refused. */
export function ifReadable<Read>(read: () => Read): Read | undefined {
  try {
    return read();
  } catch (error) {
    asRefused(error);
    return undefined;
  }
}
