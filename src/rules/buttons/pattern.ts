/** A button as it is written: its kind, its words and its label. */
export const BUTTON_PATTERN = /\[\[\s*\/\s*([a-z]+)(?:\s+([^\]]{0,2200}))?\]\](?:\{([^}]{1,200})\})?/gi;
