import { Anchor, Badge, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Credential } from '#contract/passports.ts';
import { FileLink } from '#web/entities/media/FileLink.tsx';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay, formatList, useDates } from '#web/lib/format.ts';
import { isolated } from '#web/lib/isolated.ts';

const colours = { unproven: 'gray', pending: 'orange', verified: 'green', declined: 'red' };

/** All that a credential says, for its holder and for whoever verifies it. */
export function CredentialFacts({ credential }: { credential: Credential }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { date } = useDates();
  const { kind, title, issuer, reference, url, file, expiresOn, isExpired, skills } = credential;
  const { state, decidedBy, decidedAt, comment } = credential;
  const dates = [
    t('passport.issued', { date: formatDay(credential.issuedOn) }),
    expiresOn &&
      t(isExpired ? 'passport.expiredOn' : 'passport.validUntil', { date: formatDay(expiresOn) }),
  ];

  return (
    <Stack gap={4} miw={0} style={{ overflowWrap: 'anywhere' }}>
      <Group gap={6}>
        <Text fw={650} dir="auto">
          {title}
        </Text>
        <Badge color={colours[state]}>{t(`passport.states.${state}`)}</Badge>
        {isExpired && <Badge color="red">{t('passport.states.expired')}</Badge>}
      </Group>
      <Text size="sm" c="dimmed">
        {joinFacts([t(`passport.kinds.${kind}`), issuer, reference])}
      </Text>
      <Text size="sm">{joinFacts(dates)}</Text>
      {skills.length > 0 && (
        <Text size="sm">
          {t('passport.shows', {
            skills: formatList(
              skills.map(({ name, level }) => `${isolated(name)} (${nameOf(level)})`),
            ),
          })}
        </Text>
      )}
      {url && (
        <Anchor href={url} target="_blank" rel="noopener noreferrer" size="sm" w="fit-content">
          {t('passport.checkAt', { host: new URL(url).host })}
        </Anchor>
      )}
      {file && <FileLink file={file} />}
      {decidedBy && decidedAt && (
        <Text size="sm" c="dimmed">
          {t(state === 'verified' ? 'passport.verifiedBy' : 'passport.declinedBy', {
            name: decidedBy.name,
            date: date(decidedAt),
          })}{' '}
          {comment && <q dir="auto">{comment}</q>}
        </Text>
      )}
    </Stack>
  );
}
