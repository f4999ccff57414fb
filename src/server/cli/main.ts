import { Command } from 'commander';
import { errorMessage } from '#platform/problem.ts';
import { serveCommand } from './serve-command.ts';
import { tell } from './terminal.ts';

try {
  // The other commands load the whole application, which a supervisor of several processes has no use for.
  const program =
    process.argv[2] === 'serve' ? new Command('trellis') : (await import('./commands.ts')).program;
  await program.addCommand(serveCommand(import.meta.filename)).parseAsync();
} catch (error) {
  tell(
    process.env.LOG_LEVEL === 'debug' && error instanceof Error
      ? String(error.stack)
      : errorMessage(error),
  );
  process.exitCode = 1;
}
