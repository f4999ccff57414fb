import { Accordion, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useSignedIn } from '#web/lib/session.ts';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';
import classes from './dialog.module.css';

const pageSize = 10;

type FindNames<Outcome> = (input: {
  show: Outcome;
  page: number;
  pageSize: number;
}) => Promise<{ people: { id: number; name: string; jobTitle: string | null }[] }>;

interface Props<Outcome> {
  /** The first is shown even when it is nobody. */
  outcomes: { outcome: Outcome; count: number; text: string }[];
  findNames: FindNames<Outcome>;
  mailText: string;
  confirmLabel: string;
  isPending: boolean;
  onBack: () => void;
  onConfirm: () => void;
  /** What is about to be sent. */
  children: ReactNode;
}

/** The second step: whom it would reach. Each count opens its names. */
export function Review<Outcome extends string>(props: Props<Outcome>) {
  const { outcomes, findNames, mailText, confirmLabel, isPending, onBack, onConfirm } = props;
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <Stack>
      {/* The button that led here is gone, so the focus starts again at the top. */}
      <Text ref={focus} tabIndex={-1} size="sm" c="dimmed" style={{ outline: 'none' }}>
        {t('assigning.reviewText')}
      </Text>
      <Accordion variant="contained" radius="lg" value={opened} onChange={setOpened}>
        {outcomes
          .filter(({ count }, index) => count > 0 || index === 0)
          .map(({ outcome, count, text }) => (
            <Accordion.Item key={outcome} value={outcome}>
              <Accordion.Control disabled={count === 0}>
                <Text component="span" size="sm" fw={600}>
                  {text}
                </Text>
              </Accordion.Control>
              <Accordion.Panel>
                {opened === outcome && <Names show={outcome} count={count} findNames={findNames} />}
              </Accordion.Panel>
            </Accordion.Item>
          ))}
      </Accordion>
      <Group gap="xs" wrap="nowrap">
        <IconMail size={18} style={{ flex: 'none' }} aria-hidden />
        <Text size="sm">{hasMailServer ? mailText : t('assigning.noMailServer')}</Text>
      </Group>
      <Stack className={classes.terms} gap="sm">
        {props.children}
      </Stack>
      <Group justify="flex-end" className={classes.footer}>
        <Button variant="default" disabled={isPending} onClick={onBack}>
          {t('common.back')}
        </Button>
        <Button loading={isPending} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Group>
    </Stack>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

function Names<Outcome extends string>(props: {
  show: Outcome;
  count: number;
  findNames: FindNames<Outcome>;
}) {
  const { show, count, findNames } = props;
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['review', useId(), show, page],
    queryFn: () => findNames({ show, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ people }) => (
        <Stack gap="sm">
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
            {people.map(({ id, name, jobTitle }) => (
              <PersonLine key={id} name={name} detail={jobTitle} />
            ))}
          </SimpleGrid>
          <Pager total={Math.ceil(count / pageSize)} siblings={0} value={page} onChange={setPage} />
        </Stack>
      )}
    </Loaded>
  );
}
