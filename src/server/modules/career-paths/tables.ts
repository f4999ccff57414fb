import type { Generated } from 'kysely';
import type { LinkKind } from '#rules/career-paths/moves.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What administrators say of a move, in one direction. */
    roleLinks: {
      fromId: number;
      toId: number;
      kind: LinkKind;
      note: string;
      version: Generated<number>;
    };
    /** Counted from people's history by a job. Small groups are never stored, so no reader can reveal one. */
    roleMoves: { fromId: number; toId: number; people: number };
  }
}
