import { Anchor, Badge, Button, Card, Group, List, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { getProvisioning, scimLogDays } from '#contract/provisioning.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { NewTokenDialog } from './NewTokenDialog.tsx';
import { ScimLog } from './ScimLog.tsx';

export default function ProvisioningPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getProvisioning, {}));
  const [isCreating, creating] = useDisclosure();

  return (
    <Page
      title={t('provisioning.title')}
      description={t('provisioning.text')}
      actions={
        <Button leftSection={<IconKey size={16} aria-hidden />} onClick={creating.open}>
          {t('provisioning.createToken')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(overview) => (
          <Stack gap="sm">
            <Connection {...overview} />
            <Figures
              figures={[
                { label: t('provisioning.activePeople'), value: overview.activePeopleCount },
                { label: t('provisioning.inactivePeople'), value: overview.inactivePeopleCount },
                { label: t('provisioning.groups'), value: overview.groupsCount },
                { label: t('provisioning.awaitingManager'), value: overview.awaitingManagerCount },
              ]}
            />
          </Stack>
        )}
      </Loaded>
      <Section
        title={t('provisioning.log')}
        description={t('provisioning.logText', { days: scimLogDays })}
      >
        <ScimLog />
      </Section>
      {isCreating && <NewTokenDialog scope="scim" onClose={creating.close} />}
    </Page>
  );
}

function Connection({ baseUrl, tokensCount }: OutputOf<typeof getProvisioning>) {
  const { t } = useTranslation();
  return (
    <Card>
      <Stack>
        <Group gap="sm">
          <Badge color={tokensCount > 0 ? 'green' : 'gray'}>
            {t(tokensCount > 0 ? 'provisioning.on' : 'provisioning.off')}
          </Badge>
          <Text size="sm">
            {tokensCount > 0
              ? t('provisioning.tokens', { count: tokensCount })
              : t('provisioning.noToken')}
          </Text>
          <Anchor component={Link} to={paths.apiTokens} size="sm">
            {t('provisioning.manageTokens')}
          </Anchor>
        </Group>
        <CopyField
          label={t('provisioning.baseUrl')}
          description={t('provisioning.baseUrlText')}
          value={baseUrl}
        />
        <List type="ordered" size="sm" spacing={4} c="dimmed">
          <List.Item>{t('provisioning.steps.token')}</List.Item>
          <List.Item>{t('provisioning.steps.paste')}</List.Item>
          <List.Item>{t('provisioning.steps.assign')}</List.Item>
        </List>
      </Stack>
    </Card>
  );
}
