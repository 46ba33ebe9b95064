import { createDocument, type AnyDocument } from "../../foundry/documents";
import { refuse } from "../../rules/refusal";

/** Makes documents one after another, and can take them all away again. */
export class Makings {
  readonly #made: AnyDocument[] = [];

  async make<Made>(type: string, data: Record<string, unknown>, parent?: object): Promise<Made> {
    const made = await createDocument(type, data, parent as AnyDocument | undefined);
    if (!made) refuse("Refuse.WriteFailed", { document: String(data.name) });
    this.#made.push(made as AnyDocument);
    return made as Made;
  }

  async unmake(): Promise<void> {
    for (const made of this.#made.reverse()) await made.delete();
  }
}
