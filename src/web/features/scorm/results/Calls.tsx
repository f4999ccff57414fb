import { Code, Group, Stack, Switch, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listScormCalls } from '#contract/scorm-results.ts';
import { locale, useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';

type Call = OutputOf<typeof listScormCalls>['items'][number];

const pageSize = 50;

const subjects = [
  ['status', /^cmi\.(core\.lesson|completion)_status$/],
  ['result', /^cmi\.success_status$/],
  ['score', /^cmi\.(core\.)?score\.(raw|scaled)$/],
  ['bookmark', /location$/],
  ['memory', /^cmi\.suspend_data$/],
  ['answer', /^cmi\.interactions\..*_response$/],
  ['progress', /^cmi\.progress_measure$/],
  ['time', /session_time$/],
  ['exit', /\.exit$/],
] as const;

const happenings = [
  'Opened',
  'Closed',
  'Moved',
  'Refused',
  'Initialize',
  'Commit',
  'GetValue',
  'SetValue',
] as const;

function inWords({ name, element, value, item }: Call): string {
  const happening = happenings.find((each) => name.endsWith(each)) ?? 'Finish';
  const [subject] =
    (happening === 'SetValue' && subjects.find(([, pattern]) => pattern.test(element))) || [];
  return subject
    ? t(`scorm.calls.set.${subject}`, { value })
    : t(`scorm.calls.${happening}`, { item });
}

const asCode = ({ name, element, value }: Call) =>
  name.endsWith('GetValue')
    ? `${name}("${element}") → "${value}"`
    : `${name}("${element}", "${value}")`;

/** What the course and the player said, in words, over the call itself. */
export function Calls(target: { id: number; attemptId: number }) {
  useTranslation();
  const { dateTime, timeZone } = useDates();
  const [{ showsAll, page }, choose] = useState({ showsAll: false, page: 1 });
  const query = useQuery({
    ...queryOf(listScormCalls, { ...target, page, pageSize, show: showsAll ? 'all' : 'results' }),
    placeholderData: keepPreviousData,
  });

  return (
    <Stack gap="sm">
      <Switch
        label={t('scorm.calls.showAll')}
        checked={showsAll}
        onChange={() => choose({ showsAll: !showsAll, page: 1 })}
      />
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {total === 0 && <NothingYet text={t('scorm.calls.none')} />}
            {items.map((call, index) => (
              <Fragment key={`${call.visit} ${call.number}`}>
                {call.visit !== items[index - 1]?.visit && (
                  <Text size="sm" fw={650} mt="xs">
                    {t('scorm.calls.visit', { number: call.visit, date: dateTime(call.at) })}
                  </Text>
                )}
                <Group align="baseline" wrap="nowrap" gap="sm" style={{ overflowWrap: 'anywhere' }}>
                  <Text size="xs" c="dimmed" flex="none">
                    {new Date(call.at).toLocaleTimeString(locale(), { timeZone })}
                  </Text>
                  <div>
                    <Text size="sm">{inWords(call)}</Text>
                    {call.element && <Code dir="ltr">{asCode(call)}</Code>}
                    {call.error && (
                      <Text size="sm" c="red">
                        {t('scorm.calls.error', { error: call.error })}
                      </Text>
                    )}
                  </div>
                </Group>
              </Fragment>
            ))}
            <Pager
              total={Math.ceil(total / pageSize)}
              value={page}
              onChange={(next) => choose({ showsAll, page: next })}
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
