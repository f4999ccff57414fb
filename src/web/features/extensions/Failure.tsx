import { Button, Card, Code, Stack, Text } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listExtensions } from '#contract/extensions.ts';
import { ApiError } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ManifestError } from './load-remote.ts';

/** Stands where an extension would have been. Only those who can mend it are shown the cause. */
export function Failure({ error }: { error: unknown }) {
  const { t } = useTranslation();
  const canMend = useCanUse()(listExtensions);
  const isMetadata = error instanceof ApiError;
  const step = isMetadata ? 'metadata' : error instanceof ManifestError ? 'manifest' : 'module';
  const message = error instanceof Error ? error.message : String(error);
  const apiCause =
    isMetadata && error.problem?.code === 'extensionNotAvailable'
      ? t('extensions.causes.notRegistered')
      : errorText(error);

  return (
    <Card padding="md" role="alert">
      <Stack gap={6} align="flex-start">
        <Text size="sm" fw={600}>
          {t('extensions.failed')}
        </Text>
        <Text size="sm" c="dimmed">
          {t(`extensions.failures.${step}`)}
        </Text>
        {canMend && (
          <Code dir="auto" style={{ overflowWrap: 'anywhere' }}>
            {isMetadata ? apiCause : message}
          </Code>
        )}
        {/* A browser remembers a module that failed, and the page's policy may be older than the extension. */}
        <Button variant="default" size="xs" mt={4} onClick={() => window.location.reload()}>
          {t('shell.reload')}
        </Button>
      </Stack>
    </Card>
  );
}

/** Keeps a remote that throws from taking the page down with it. */
export class Boundary extends Component<{ children: ReactNode }> {
  override state: { caught?: { error: unknown } } = {};

  static getDerivedStateFromError = (error: unknown) => ({ caught: { error } });

  override render() {
    const { caught } = this.state;
    return caught ? <Failure error={caught.error} /> : this.props.children;
  }
}
