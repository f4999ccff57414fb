import { Anchor, Card, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { withParams } from '#web/lib/search-params.ts';
import { SearchBox } from '#web/ui/List.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Empty } from '#web/ui/states.tsx';
import { matches, type Operation } from './operations.ts';
import { Signature } from './Signature.tsx';

const pageSize = 30;

export function OperationList({ operations }: { operations: Operation[] }) {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const [q, area] = [params.get('q') ?? '', params.get('area') ?? ''];
  const found = operations.filter((one) => (!area || one.area === area) && matches(one, q));
  const pages = Math.ceil(found.length / pageSize);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(params.get('page'))) || 1));
  const areas = [...new Set(operations.map((one) => one.area))].toSorted();

  const narrow = (changes: Record<string, string>) =>
    setParams(withParams(params, { ...changes, page: '' }), {
      replace: true,
      preventScrollReset: true,
    });

  return (
    <Stack>
      <Group gap="sm">
        <SearchBox label={t('apiDocs.search')} value={q} onChange={(text) => narrow({ q: text })} />
        <NativeSelect
          aria-label={t('apiDocs.area')}
          data={[{ value: '', label: t('apiDocs.anyArea') }, ...areas]}
          value={area}
          onChange={(event) => narrow({ area: event.currentTarget.value })}
        />
      </Group>
      {found.length === 0 ? (
        <Empty icon={IconSearch} title={t('list.noMatches')} text={t('list.noMatchesText')} />
      ) : (
        <Card>
          <Stack component="ul" m={0} p={0} style={{ listStyle: 'none' }}>
            {found.slice((page - 1) * pageSize, page * pageSize).map((operation) => (
              <li key={operation.operationId}>
                <Anchor
                  component={Link}
                  to={`?${withParams(params, { operation: operation.operationId })}`}
                  lang="en"
                >
                  {operation.summary}
                </Anchor>
                <Signature operation={operation} />
              </li>
            ))}
          </Stack>
        </Card>
      )}
      <Group justify="space-between">
        <Text component="output" size="sm" c="dimmed">
          {t('list.count', { count: found.length })}
        </Text>
        <Pager
          total={pages}
          value={page}
          onChange={(next) => setParams(withParams(params, { page: String(next) }))}
        />
      </Group>
    </Stack>
  );
}
