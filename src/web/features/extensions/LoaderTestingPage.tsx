import { Button, Card } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlaskOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listExtensions, type Extension } from '#contract/extensions.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { RegisteredRemote, Remote } from './Remote.tsx';
import { TrialForm, type Trial } from './TrialForm.tsx';

export default function LoaderTestingPage() {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(queryOf(listExtensions, {}))} isPage>
      {({ items, canTestLoader }) =>
        canTestLoader ? (
          <Tester registry={items.filter(({ audience }) => audience !== 'nobody')} />
        ) : (
          <Page title={t('shell.notAvailable')} isNarrow>
            <Empty
              icon={IconFlaskOff}
              title={t('extensions.testing.closed')}
              text={t('extensions.testing.closedText')}
            />
          </Page>
        )
      }
    </Loaded>
  );
}

function Tester({ registry }: { registry: Extension[] }) {
  const { t } = useTranslation();
  const [isFormShown, form] = useDisclosure(true);
  const [{ trial, count }, setRun] = useState<{ trial?: Trial; count: number }>({ count: 0 });

  return (
    <Page
      title={t('extensions.testing.title')}
      description={t('extensions.testing.text')}
      actions={
        <Button variant="default" onClick={form.toggle}>
          {t(isFormShown ? 'extensions.testing.hideForm' : 'extensions.testing.showForm')}
        </Button>
      }
    >
      <Card display={isFormShown ? undefined : 'none'}>
        <TrialForm
          registry={registry}
          onChange={(next) => setRun({ trial: next, count: count + 1 })}
        />
      </Card>
      {trial && (
        <Section key={count} title={t('extensions.testing.result')}>
          {trial.container ? (
            <Remote {...trial} source={trial.container} />
          ) : (
            <RegisteredRemote
              {...trial}
              choose={({ pageModule, widgetModule }) => trial.exposed || pageModule || widgetModule}
            />
          )}
        </Section>
      )}
    </Page>
  );
}
