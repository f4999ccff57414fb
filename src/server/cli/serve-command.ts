import { Command } from 'commander';
import { readConfig } from '#platform/config.ts';

/** `program` is the script that further processes run. */
export const serveCommand = (program: string) =>
  new Command('serve')
    .description('run Trellis')
    .option('--demo', 'fill an empty installation with the sample organisation')
    .option(
      '--processes <n>',
      'how many server processes, or auto for one on each core (default: PROCESSES, or 1)',
    )
    .option('--no-jobs', 'leave jobs and schedules to trellis work')
    .action(async (options: { demo?: boolean; processes?: string; jobs: boolean }) => {
      const isSupervised = process.env.TRELLIS_PROCESS !== undefined;
      if (options.processes && !isSupervised) process.env.PROCESSES = options.processes;
      const config = readConfig(process.env);
      if (config.processes === 1 || isSupervised) await (await import('./serve.ts')).serve(options);
      else await (await import('./supervise.ts')).supervise(config, program);
    });
