/** The forms that have changes. A page with any is hidden, and not left, when its session ends. */
export const unsavedForms = new Set<string>();

/** Recordings and uploads that have not reached their field yet. Saving the form would not keep them. */
export const unsentFiles = new Set<string>();
