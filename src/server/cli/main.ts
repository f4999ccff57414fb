import { Command, Option } from 'commander';
import { errorMessage } from '#platform/problem.ts';
import { dateOrders } from '#rules/people.ts';
import { version } from '../app/package-info.ts';
import { exportPeopleCommand, importPeopleCommand, parseMapping } from './people.ts';
import { serve } from './serve.ts';
import { passwordLink, setup } from './setup.ts';
import { importTaxonomyCommand } from './taxonomy.ts';
import { tell } from './terminal.ts';

const host = new Option('--host <host>', 'the organisation, where the installation has several');
const json = new Option('--json', 'print the result as JSON');

const program = new Command('trellis')
  .description('Learning platform and talent marketplace')
  .version(version);

program
  .command('serve')
  .description('run Trellis')
  .option('--demo', 'fill an empty installation with the sample organisation')
  .action(serve);

program
  .command('setup')
  .description('create an organisation; the password comes from TRELLIS_ADMIN_PASSWORD or a prompt')
  .requiredOption('--name <name>', 'the name of the organisation')
  .requiredOption('--admin <email>', 'the address of its first administrator')
  .option('--host <host>', 'the host name at which it answers')
  .option('--time-zone <zone>', 'its time zone, such as Europe/Paris (default: UTC)')
  .action(setup);

program
  .command('password-link')
  .description('print a one-time link with which a person sets their password')
  .argument('<person>', 'their address or employee id')
  .addOption(host)
  .action(passwordLink);

const imports = program.command('import').description('load people or a taxonomy from files');

imports
  .command('people')
  .description('create and update people from a CSV, TSV or xlsx file')
  .argument('<file>')
  .option('--dry-run', 'report what would change, and change nothing')
  .addOption(json)
  .addOption(
    new Option('--date-order <order>', 'how to read dates such as 03/04/2021').choices(dateOrders),
  )
  .option(
    '--map <column=field>',
    'what a column holds: a field, custom or ignore (repeatable)',
    parseMapping,
  )
  .option('--encoding <name>', 'the character encoding, if it is guessed wrongly')
  .option('--absent-have-left', 'people from earlier imports who are not in this file have left')
  .option('--confirm-leavers', 'go ahead even if more than a tenth of them are absent')
  .option('--rejected-file <path>', 'write the rejected rows there, with their reasons')
  .addOption(host)
  .action(importPeopleCommand);

imports
  .command('taxonomy')
  .description('load the ESCO CSV downloads, zipped or not')
  .argument('<files...>')
  .addOption(json)
  .addOption(host)
  .action(importTaxonomyCommand);

program
  .command('export')
  .description('write data to standard output')
  .command('people')
  .description('everyone, as CSV')
  .addOption(host)
  .action(exportPeopleCommand);

try {
  await program.parseAsync();
} catch (error) {
  tell(
    process.env.LOG_LEVEL === 'debug' && error instanceof Error
      ? String(error.stack)
      : errorMessage(error),
  );
  process.exitCode = 1;
}
