/** One kind of thing in a draft. Each is copied from the world when it is first asked for. */
export class Holdings<State extends { id: string }> {
  /** Null stands for one that has been removed. */
  readonly #states = new Map<string, State | null>();

  constructor(private readonly load: (id: string) => State | undefined) {}

  find(id: string): State | undefined {
    if (!this.#states.has(id)) {
      const loaded = this.load(id);
      if (loaded) this.#states.set(id, loaded);
    }
    return this.#states.get(id) ?? undefined;
  }

  add(state: State): State {
    this.#states.set(state.id, state);
    return state;
  }

  remove(id: string): void {
    this.#states.set(id, null);
  }

  /** Each that the draft has touched, as the world has it and as the draft has it. */
  compared(): { before?: State; after?: State }[] {
    return [...this.#states].map(([id, state]) => ({ before: this.load(id), after: state ?? undefined }));
  }
}
