/** The parts of a schema field that forms and the commit need. */
export interface SchemaNode {
  fields?: Record<string, SchemaNode>;
  element?: SchemaNode;
  choices?: Record<string, string>;
  blank?: boolean;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  getInitialValue(data: object): unknown;
}

/** The field at a path that starts with "system". */
export const nodeAt = (schema: SchemaNode, path: string): SchemaNode | undefined =>
  path.startsWith("system.")
    ? path
        .split(".")
        .slice(1)
        .reduce<SchemaNode | undefined>((node, key) => node?.element ?? node?.fields?.[key], schema)
    : undefined;
