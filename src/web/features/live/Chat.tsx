import { ActionIcon, Badge, Button, Group, Menu, Stack, Text, TextInput } from '@mantine/core';
import { IconDots, IconSend } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import * as contract from '#contract/live.ts';
import { liveLimits } from '#rules/live.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import classes from './live.module.css';

interface Props {
  card: Card;
  stream: contract.Stream;
  room: contract.Room | undefined;
}

export function Chat(props: Props) {
  const { t } = useTranslation();
  const { card, stream, room } = props;
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  // Someone who has scrolled back to read is left where they are.
  useLayoutEffect(() => {
    if (isAtEnd.current && room) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [room]);

  return (
    <section className={classes.chat} aria-label={t('live.chat.title')}>
      <Group justify="space-between" px="sm" mih={42}>
        <Text fw={650} size="sm">
          {t('live.chat.title')}
        </Text>
        {room && room.muted.length > 0 && <MutedPeople cardId={card.id} people={room.muted} />}
      </Group>
      <Stack
        ref={log}
        className={classes.messages}
        gap="xs"
        role="log"
        aria-label={t('live.chat.messages')}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {room?.messages.length === 0 && (
          <Text size="sm" c="dimmed" m="auto">
            {t('live.chat.empty')}
          </Text>
        )}
        {room?.messages.map((message) => (
          <Message key={message.id} {...props} message={message} />
        ))}
      </Stack>
      {room?.isMuted && stream.status !== 'past' ? (
        <Text size="sm" c="dimmed" p="sm">
          {t('problems.chatMuted')}
        </Text>
      ) : (
        stream.actions.includes('chat') && <Composer cardId={card.id} />
      )}
    </section>
  );
}

function Message({ card, stream, room, message }: Props & { message: contract.ChatMessage }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const remove = useAction(contract.removeStreamMessage);
  const mute = useAction(contract.muteInStream);
  const { author } = message;
  const [isOwn, isHosts] = [author.id === user.id, author.id === card.author.id];
  const moderates = stream.actions.includes('moderate');
  const isMutable =
    moderates &&
    !isOwn &&
    !isHosts &&
    stream.status !== 'past' &&
    !room?.muted.some(({ id }) => id === author.id);

  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <PersonAvatar {...author} size={28} />
      <Stack gap={0} flex={1} miw={0}>
        <Group gap={6}>
          <Text size="xs" fw={650} dir="auto">
            {author.name}
          </Text>
          {isHosts && <Badge size="xs">{t('live.chat.host')}</Badge>}
        </Group>
        <Text size="sm" dir="auto">
          {message.text}
        </Text>
      </Stack>
      {(isOwn || moderates) && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('live.chat.actions', { name: author.name })}
            >
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => remove.mutate({ id: card.id, messageId: message.id })}>
              {t('live.chat.remove')}
            </Menu.Item>
            {isMutable && (
              <Menu.Item
                onClick={() => mute.mutate({ id: card.id, personId: author.id, isMuted: true })}
              >
                {t('live.chat.mute', { name: author.name })}
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}

function MutedPeople({ cardId, people }: { cardId: number; people: contract.Room['muted'] }) {
  const { t } = useTranslation();
  const mute = useAction(contract.muteInStream);
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button size="compact-xs" variant="subtle" color="gray">
          {t('live.chat.muted', { count: people.length })}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {people.map(({ id, name }) => (
          <Menu.Item
            key={id}
            onClick={() => mute.mutate({ id: cardId, personId: id, isMuted: false })}
          >
            {t('live.chat.unmute', { name })}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function Composer({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  // Not `useAction`, which would fetch the whole page again for each line.
  const send = useMutation({
    mutationFn: (typed: string) => call(contract.sendStreamMessage, { id: cardId, text: typed }),
    // Whatever has been typed since stays.
    onSuccess: (_, sent) => setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now)),
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() !== '' && !send.isPending) send.mutate(text);
      }}
    >
      <Group gap="xs" p="xs" wrap="nowrap" align="flex-start">
        <TextInput
          flex={1}
          dir="auto"
          autoComplete="off"
          aria-label={t('live.chat.message')}
          placeholder={t('live.chat.placeholder')}
          maxLength={liveLimits.messageLength}
          value={text}
          error={send.isError && errorText(send.error)}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <ActionIcon type="submit" size="input-sm" aria-label={t('live.chat.send')}>
          <IconSend size={18} className="directional" aria-hidden />
        </ActionIcon>
      </Group>
    </form>
  );
}
