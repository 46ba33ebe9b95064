/** Someone whose cursor is in one of these is typing or answering, and keeps it when a window opens. */
export const IN_USE = "input, textarea, select, [contenteditable=true], .jrpg-prompt, .jrpg-growth";
