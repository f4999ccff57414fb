import { Alert, Button, Card, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { mappedFields, testProvider, type Provider } from '#contract/sso.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Section } from '#web/ui/Page.tsx';

export function ProviderTest({ provider: { id, issuer, lastTest } }: { provider: Provider }) {
  const { t } = useTranslation();
  const test = useAction(testProvider, ({ url }) => window.location.assign(url));

  // The browser comes back from the provider before this is drawn, and so cannot scroll to it.
  const section = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (window.location.hash === '#test') section.current?.scrollIntoView();
  }, []);

  return (
    <div ref={section} style={{ scrollMarginBlockStart: 80 }}>
      <Section title={t('sso.test.title')} description={t('sso.test.text')}>
        <Button
          variant="default"
          me="auto"
          disabled={!issuer}
          loading={test.isPending}
          onClick={() => test.mutate({ id })}
        >
          {t('sso.test.run')}
        </Button>
        {lastTest && <Outcome test={lastTest} />}
      </Section>
    </div>
  );
}

function Outcome({
  test: { at, failure, cause, person, fields, claims },
}: {
  test: NonNullable<Provider['lastTest']>;
}) {
  const { t } = useTranslation();
  const { dateTime } = useDates();

  return (
    <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
      <Alert
        color={failure ? 'red' : 'green'}
        icon={failure ? <IconCircleX aria-hidden /> : <IconCircleCheck aria-hidden />}
        title={t(failure ? 'sso.test.failed' : 'sso.test.passed', { time: dateTime(at) })}
      >
        <Stack gap={4}>
          {person && (
            <Text size="sm">
              {t(person.isNew ? 'sso.test.wouldCreate' : 'sso.test.wouldSignIn', {
                name: person.name,
              })}
            </Text>
          )}
          {failure && <Text size="sm">{codedText('problems', failure, failure.detail)}</Text>}
          {failure?.code === 'ssoAddressUnverified' && (
            <Text size="sm">{t('sso.test.listDomain')}</Text>
          )}
          {cause && <Text size="sm">{t('sso.test.cause', { cause })}</Text>}
        </Stack>
      </Alert>
      {claims.length > 0 && (
        <>
          <Card>
            <Facts
              facts={mappedFields.map((name) => [
                t(`sso.fields.${name}`),
                fields[name] ?? t('sso.test.notSent'),
              ])}
            />
          </Card>
          <DataTable
            rows={claims
              .filter(({ values }) => values.length > 0)
              .map((claim, id) => ({ id, ...claim }))}
            columns={[
              { label: t('sso.test.claim'), width: '45%', cell: ({ name }) => <bdi>{name}</bdi> },
              { label: t('sso.test.value'), cell: ({ values }) => <bdi>{values.join(', ')}</bdi> },
            ]}
          />
        </>
      )}
    </Stack>
  );
}
