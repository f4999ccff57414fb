import { ActionIcon, CloseButton, Group, Paper, Text } from '@mantine/core';
import { IconMessageChatbot } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './Chatbot.module.css';

// The frame is another site's, so keeping its own origin gives it its own cookies and nothing of ours.
const powers =
  'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox';

/** The service hears nothing until its panel is opened. Closing only hides it, so the conversation stays. */
export default function Chatbot({ url }: { url: string }) {
  const { t } = useTranslation();
  const [state, setState] = useState<'unused' | 'open' | 'closed'>('unused');
  const opener = useRef<HTMLButtonElement>(null);
  const isOpen = state === 'open';

  function close() {
    setState('closed');
    opener.current?.focus();
  }

  return (
    <aside className={classes.corner} aria-label={t('chatbot.title')}>
      <ActionIcon
        ref={opener}
        size={48}
        radius="xl"
        aria-label={t('chatbot.title')}
        aria-expanded={isOpen}
        onClick={() => setState(isOpen ? 'closed' : 'open')}
      >
        <IconMessageChatbot size={26} stroke={1.7} aria-hidden />
      </ActionIcon>
      {state !== 'unused' && (
        <Paper className={classes.panel} data-open={isOpen} withBorder shadow="lg" radius="lg">
          <Group justify="space-between" px="md" py="xs">
            <Text fw={650}>{t('chatbot.title')}</Text>
            <CloseButton aria-label={t('common.close')} onClick={close} />
          </Group>
          <iframe src={url} title={t('chatbot.title')} sandbox={powers} />
        </Paper>
      )}
    </aside>
  );
}
