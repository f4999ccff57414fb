import { Anchor, Badge, Box, Button, Card, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconPuzzle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  listExtensions,
  registerExtension,
  removeExtension,
  type Extension,
} from '#contract/extensions.ts';
import { exampleExtension } from '#rules/extensions.ts';
import { paths } from '#rules/paths.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useSession } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { ExtensionDialog } from './ExtensionDialog.tsx';

const audienceColours = { everyone: 'green', managers: 'orange', nobody: 'gray' };

export default function RegistryPage() {
  const { t } = useTranslation();
  const [isAdding, adding] = useDisclosure();
  const query = useQuery(queryOf(listExtensions, {}));
  const register = useAction(registerExtension);

  return (
    <Page
      title={t('nav.extensions')}
      description={t('extensions.text')}
      actions={
        <>
          {query.data?.canTestLoader && (
            <Button component={Link} to={paths.loaderTesting} reloadDocument variant="default">
              {t('extensions.testing.title')}
            </Button>
          )}
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('extensions.add')}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={IconPuzzle}
              title={t('extensions.empty')}
              text={t('extensions.emptyText')}
              action={
                <Button
                  variant="light"
                  loading={register.isPending}
                  onClick={() => register.mutate(exampleExtension)}
                >
                  {t('extensions.addExample')}
                </Button>
              }
            />
          ) : (
            <Card padding={0} className="divided">
              {items.map((extension) => (
                <Row key={extension.id} extension={extension} />
              ))}
            </Card>
          )
        }
      </Loaded>
      <ChatbotState />
      {isAdding && <ExtensionDialog onClose={adding.close} />}
    </Page>
  );
}

function Row({ extension }: { extension: Extension }) {
  const { t } = useTranslation();
  const { id, title, name, tenant, manifestUrl, pageModule, widgetModule, audience } = extension;
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = () => setDialog(undefined);
  const remove = useAction(removeExtension, close);
  const places = { page: pageModule, menu: extension.isInMenu, widget: widgetModule };

  return (
    <Group p="md" gap="sm">
      <Box flex="1 1 18rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
        {pageModule && audience !== 'nobody' ? (
          // A whole load, for the policy that lets its code in.
          <Anchor href={paths.extension(extension)} fw={600} dir="auto">
            {title}
          </Anchor>
        ) : (
          <Text fw={600} dir="auto">
            {title}
          </Text>
        )}
        <Text size="xs" c="dimmed">
          {t('extensions.summary', { name, tenant, manifestUrl })}
        </Text>
        <Group gap={6} mt={6}>
          <Badge color={audienceColours[audience]}>{t(`extensions.audiences.${audience}`)}</Badge>
          {(['page', 'menu', 'widget'] as const)
            .filter((place) => places[place])
            .map((place) => (
              <Badge key={place} color="gray">
                {t(`extensions.places.${place}`)}
              </Badge>
            ))}
        </Group>
      </Box>
      <EditButton name={title} onClick={() => setDialog('edit')} />
      <Button
        variant="subtle"
        color="red"
        size="compact-sm"
        aria-label={t('common.remove', { name: title })}
        onClick={() => setDialog('remove')}
      >
        {t('extensions.remove')}
      </Button>

      {dialog === 'edit' && <ExtensionDialog extension={extension} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('extensions.removeTitle', { name: title })}
          text={t('extensions.removeText')}
          confirmLabel={t('extensions.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id })}
          onClose={close}
        />
      )}
    </Group>
  );
}

function ChatbotState() {
  const { t } = useTranslation();
  const url = useSession().extensions?.chatbotUrl ?? null;
  const more = { to: `${paths.settings}#chatbot_config`, label: t('chatbot.settings') };
  return (
    <Section title={t('settings.groups.chatbot')} more={more}>
      <Card padding="md">
        <Text size="sm" c={url === '' ? 'orange' : 'dimmed'} style={{ overflowWrap: 'anywhere' }}>
          {url ? t('chatbot.on', { url }) : t(url === '' ? 'chatbot.unconfigured' : 'chatbot.off')}
        </Text>
      </Card>
    </Section>
  );
}
