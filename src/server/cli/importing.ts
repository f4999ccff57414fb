import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { Problem } from '#platform/problem.ts';
import { dateOrders, type DateOrder } from '#rules/people.ts';
import type { ProblemCode } from '#rules/problems.ts';
import { print } from './terminal.ts';

/** What every command that imports a table takes. */
export interface TableFlags<Use> {
  host?: string;
  dryRun?: boolean;
  json?: boolean;
  dateOrder?: DateOrder;
  map?: [string, Use][];
  encoding?: string;
  rejectedFile?: string;
}

export function withTableOptions(command: Command, uses: readonly string[]): Command {
  function parseMapping(text: string, earlier: [string, string][] = []): [string, string][] {
    const split = text.lastIndexOf('=');
    const use = text.slice(split + 1).trim();
    if (split < 1 || !uses.includes(use))
      throw new InvalidArgumentError(
        `Write COLUMN=FIELD, where FIELD is one of: ${uses.join(', ')}.`,
      );
    return [...earlier, [text.slice(0, split), use]];
  }
  return command
    .argument('<file>')
    .option('--dry-run', 'report what would change, and change nothing')
    .addOption(
      new Option('--date-order <order>', 'how to read dates such as 03/04/2021').choices(
        dateOrders,
      ),
    )
    .option('--map <column=field>', 'what a column holds, or ignore (repeatable)', parseMapping)
    .option('--encoding <name>', 'the character encoding, if it is guessed wrongly')
    .option('--rejected-file <path>', 'write the rejected rows there, with their reasons');
}

export function importOptionsOf<Use>({ dryRun, map, rejectedFile }: TableFlags<Use>) {
  return {
    isDryRun: dryRun,
    mapping: map,
    onRejectedRows:
      rejectedFile === undefined
        ? undefined
        : (csv: AsyncIterable<string>) => writeFile(rejectedFile, csv),
  };
}

const remedies: Partial<Record<ProblemCode, string>> = {
  dateOrderNeeded: 'Add --date-order dmy or --date-order mdy.',
  noKeyColumn: 'Name one with --map COLUMN=employee_id or --map COLUMN=email.',
  noCourseColumn: 'Name one with --map COLUMN=course_title or --map COLUMN=course_id.',
  noDateColumn: 'Name one with --map COLUMN=completed_at.',
  leaversNotConfirmed: 'Add --confirm-leavers to go ahead.',
};

export function throwWithRemedy(error: unknown): never {
  const remedy = error instanceof Problem && remedies[error.code];
  throw remedy ? new Error(`${error.message} ${remedy}`) : error;
}

export function printFindings(
  label: string,
  findings: { row: number | null; column: string | null; reason: string }[],
): void {
  for (const { row, column, reason } of findings) {
    const place = [label, row && `row ${row}`, column && `column "${column}"`];
    print(`${place.filter(Boolean).join(', ')}: ${reason}`);
  }
}
