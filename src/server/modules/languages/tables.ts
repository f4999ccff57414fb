import type { Generated } from 'kysely';
import type { Language } from '#rules/languages.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    rewordings: {
      language: Language;
      key: string;
      text: string | null;
      version: Generated<number>;
    };
  }
}
