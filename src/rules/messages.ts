export type MessageParams = Record<string, string | number>;

/** A sentence that the browser can translate: a stable code, and the values to put into it. */
export interface Coded<Code extends string> {
  code: Code;
  params: MessageParams;
}

/** Fills the `{{name}}` places of an English message, for readers with no translations. */
export function fill(template: string, params: MessageParams): string {
  return template.replaceAll(/\{\{(\w+)(?:, \w+)?\}\}/g, (_, name: string) => {
    const value = params[name] ?? '';
    return typeof value === 'number' && template.includes(`{{${name}, number}}`)
      ? value.toLocaleString('en')
      : String(value);
  });
}
