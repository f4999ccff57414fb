import { createInterface } from 'node:readline';
import { InvalidArgumentError } from 'commander';
import { rankSkills } from '#modules/detection/api.ts';
import { withOrganisation } from './open.ts';
import { printAll } from './terminal.ts';

const highestTop = 1000;

export function parseTop(value: string): number {
  if (!/^[1-9]\d*$/.test(value) || Number(value) > highestTop)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${highestTop}.`);
  return Number(value);
}

export function detectSkillsCommand(flags: { top: number; host?: string }): Promise<void> {
  return withOrganisation(flags.host, async (ctx) => {
    if (!(await ctx.db.selectFrom('skills').select('id').limit(1).executeTakeFirst()))
      throw new Error('There are no skills yet. Load some with: trellis import taxonomy FILE...');

    async function* answers() {
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        const ranked = await rankSkills(ctx, line, flags.top);
        yield `${JSON.stringify(ranked.map(({ name }) => name))}\n`;
      }
    }
    await printAll(answers());
  });
}
