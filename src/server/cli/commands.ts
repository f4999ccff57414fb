import { Argument, Command, Option } from 'commander';
import { historyUses } from '#rules/history-import.ts';
import { columnUses } from '#rules/people.ts';
import { tokenScopes } from '#rules/standing.ts';
import { version } from '../app/package-info.ts';
import { verifyAuditCommand } from './audit.ts';
import { backUpCommand, restoreCommand } from './backup.ts';
import { importHistoryCommand } from './history.ts';
import { withTableOptions } from './importing.ts';
import { exportPeopleCommand, importPeopleCommand } from './people.ts';
import { grantRole, passwordLink, resetMfa, resetSetting } from './rescue.ts';
import { checkScormCommand } from './scorm.ts';
import { setup } from './setup.ts';
import { detectSkillsCommand, parseTop } from './skills.ts';
import { importTaxonomyCommand } from './taxonomy.ts';
import { createTokenCommand, listTokensCommand, revokeTokenCommand } from './token.ts';
import { work } from './work.ts';

const host = new Option('--host <host>', 'the organisation, where the installation has several');
const json = new Option('--json', 'print the result as JSON');

/** Every command but `serve`. */
export const program = new Command('trellis')
  .description('Learning platform and talent marketplace')
  .configureHelp({ sortSubcommands: true })
  .version(version);

program.command('work').description('run jobs and schedules, and serve no pages').action(work);

program
  .command('backup')
  .description('write every organisation, with its files, to one file; servers can keep running')
  .argument('<file>')
  .action(backUpCommand);

program
  .command('restore')
  .description('fill an empty installation from a backup, on either kind of database')
  .argument('<file>')
  .option('--check', 'only check that the backup is whole, and that this release can restore it')
  .option('--other-key', 'go ahead without the key that opens its sealed secrets')
  .action(restoreCommand);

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

program
  .command('grant')
  .description('give a person an administrator’s role')
  .addArgument(new Argument('<role>').choices(['admin', 'org_admin', 'super_admin']))
  .argument('<person>', 'their address or employee id')
  .addOption(host)
  .action(grantRole);

const tokens = program.command('token').description('manage API tokens');

tokens
  .command('create')
  .description('print a new token, for Authorization: Bearer on /api and /scim')
  .argument('<name>', 'what it is for')
  .addOption(
    new Option('--scope <scopes...>', 'what it may do (default: all)').choices(tokenScopes),
  )
  .option(
    '--owner <person>',
    'the address or employee id of whom it acts as (default: the longest-standing administrator)',
  )
  .option('--expires <day>', 'its last day, as YYYY-MM-DD')
  .addOption(host)
  .action(createTokenCommand);

tokens
  .command('list')
  .description('show all tokens')
  .addOption(json)
  .addOption(host)
  .action(listTokensCommand);

tokens
  .command('revoke')
  .description('end a token at once')
  .argument('<token>', 'its id or name')
  .addOption(host)
  .action(revokeTokenCommand);

program
  .command('audit')
  .description('work with the audit log')
  .command('verify')
  .description('check that no entry has been changed, removed or slipped in')
  .option(
    '--known-hash <hash>',
    'one that an earlier run printed, which must still be in the chain',
  )
  .addOption(json)
  .addOption(host)
  .action(verifyAuditCommand);

const reset = program.command('reset').description('undo what keeps an administrator out');

reset
  .command('mfa')
  .description('remove a person’s authenticator and recovery codes')
  .argument('<person>', 'their address or employee id')
  .addOption(host)
  .action(resetMfa);

reset
  .command('setting')
  .description('give a setting its default, such as allowedAddresses or isSsoForced')
  .argument('<key>')
  .addOption(host)
  .action(resetSetting);

const imports = program
  .command('import')
  .description('load people, their history or a taxonomy from files');

withTableOptions(imports.command('people'), columnUses)
  .description('create and update people from a CSV, TSV or xlsx file')
  .option('--absent-have-left', 'people from earlier imports who are not in this file have left')
  .option('--confirm-leavers', 'go ahead even if more than a tenth of them are absent')
  .addOption(json)
  .addOption(host)
  .action(importPeopleCommand);

withTableOptions(imports.command('history'), historyUses)
  .description('record past completions from a CSV, TSV or xlsx file, and tell nobody')
  .option('--time-zone <zone>', 'the zone of times that name none (default: the organisation’s)')
  .addOption(json)
  .addOption(host)
  .action(importHistoryCommand);

imports
  .command('taxonomy')
  .description('load ESCO, O*NET, or your own spreadsheet of skills, roles and people’s skills')
  .argument('<files...>')
  .option('--dry-run', 'report what would change, and change nothing')
  .option('--library', 'keep new ESCO and O*NET roles in the library, until you choose them')
  .option('--no-library', 'list them among the organisation’s roles')
  .addOption(json)
  .addOption(host)
  .action(importTaxonomyCommand);

program
  .command('skills')
  .description('work with the organisation’s skills')
  .command('detect')
  .description('for each line of standard input, print a JSON array of skill names, best first')
  .option('--top <n>', 'the most names for one line', parseTop, 10)
  .addOption(host)
  .action(detectSkillsCommand);

program
  .command('scorm')
  .description('work with SCORM packages')
  .command('check')
  .description('report on a zip or a bare manifest, as importing it would')
  .argument('<file>')
  .addOption(json)
  .action(checkScormCommand);

program
  .command('export')
  .description('write data to standard output')
  .command('people')
  .description('everyone, as CSV')
  .addOption(host)
  .action(exportPeopleCommand);
