import { Alert, Anchor, Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { checkUnsubscribeLink, unsubscribe } from '#contract/notifications.ts';
import { paths } from '#rules/paths.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useSession } from '#web/lib/session.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';

/** Opening it changes nothing, because mail scanners open every link. */
export default function UnsubscribePage() {
  const { t } = useTranslation();
  const { organisation } = useSession();
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useQuery(queryOf(checkUnsubscribeLink, { token }));
  const stop = useAction(unsubscribe);

  function content(scope: string | null) {
    if (!scope) return <ErrorNotice>{t('problems.unsubscribeLinkInvalid')}</ErrorNotice>;
    if (stop.isSuccess)
      return (
        <Alert color="green" icon={<IconCircleCheck aria-hidden />}>
          {t(stop.variables.everything ? 'unsubscribe.doneAll' : 'unsubscribe.done')}
        </Alert>
      );
    return (
      <Stack gap="sm">
        <Text>
          {scope === 'digest'
            ? t('unsubscribe.digest')
            : t('unsubscribe.kind', {
                kind: t(`notifications.kinds.${scope}`, { defaultValue: scope }),
              })}
        </Text>
        <Button disabled={stop.isPending} onClick={() => stop.mutate({ token })}>
          {t('unsubscribe.stop')}
        </Button>
        <Button
          variant="default"
          disabled={stop.isPending}
          onClick={() => stop.mutate({ token, everything: true })}
        >
          {t('unsubscribe.stopAll')}
        </Button>
      </Stack>
    );
  }

  return (
    <PublicPage
      title={t('unsubscribe.title')}
      description={t('unsubscribe.text', { organisation: organisation?.name ?? 'Trellis' })}
    >
      <Loaded query={link}>{({ scope }) => content(scope)}</Loaded>
      <Anchor component={Link} to={paths.notificationSettings} size="sm">
        {t('unsubscribe.choose')}
      </Anchor>
    </PublicPage>
  );
}
