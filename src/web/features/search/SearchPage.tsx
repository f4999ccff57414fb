import { Box, Button, Card, Flex, Group, Stack, Text } from '@mantine/core';
import { IconSearch, IconSearchOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { search } from '#contract/search.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { cardFacets, searchTypes, type SearchType } from '#rules/search.ts';
import { formatList } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { CardFilters, TypeTabs } from './Facets.tsx';
import { ResultRow } from './ResultRow.tsx';
import { SearchForm } from './SearchForm.tsx';

export default function SearchPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const q = (params.get('q') ?? '').trim().slice(0, limits.searchText).toWellFormed();
  const named = [params.get('type'), useParams()['*']];
  const type = named.flatMap((name) => searchTypes.filter((known) => known === name))[0];

  if (!useCanUse()(search))
    return (
      <Page title={t('shell.notAvailable')} isNarrow>
        <Empty
          icon={IconSearchOff}
          title={t('search.off')}
          text={t('search.offText')}
          action={<LibraryLink q={q} />}
        />
      </Page>
    );

  return (
    <Page title={t('search.title')} tabTitle={q ? t('search.tabTitle', { q }) : undefined}>
      <Stack>
        <SearchForm q={q} onSearch={(text) => void navigate(paths.search(text, type))} />
        {q ? (
          <Results q={q} type={type} />
        ) : (
          <Empty icon={IconSearch} title={t('search.start')} text={t('search.startText')} />
        )}
      </Stack>
    </Page>
  );
}

function LibraryLink({ q }: { q?: string }) {
  const { t } = useTranslation();
  const to = q ? `${paths.library}?${new URLSearchParams({ q })}` : paths.library;
  return (
    <Button component={Link} to={to} variant="default">
      {t(q ? 'search.inLibrary' : 'learning.browse')}
    </Button>
  );
}

function Results({ q, type }: { q: string; type: SearchType | undefined }) {
  const { t } = useTranslation();
  const list = useList(search, { q, type });
  const filters = cardFacets.filter((name) => list.chosenNames.includes(name));
  const everything = (
    <Button component={Link} to={paths.search(q)} variant="default">
      {t('search.showAll')}
    </Button>
  );

  return (
    <Loaded query={list.query}>
      {(found) =>
        found.facets.type.length === 0 ? (
          <Box component="output" aria-busy={list.query.isPlaceholderData}>
            <Empty
              icon={IconSearch}
              title={t('search.nothing')}
              text={t('search.nothingText')}
              action={<LibraryLink />}
            />
          </Box>
        ) : (
          <>
            <TypeTabs q={q} type={type} counts={found.facets.type} />
            <Reading q={q} found={found} />
            <Flex gap="md" direction={{ base: 'column', md: 'row' }} align={{ md: 'flex-start' }}>
              <Box flex={1} miw={0}>
                <List
                  list={{ ...list, chosenNames: filters }}
                  empty={{ icon: IconSearch, title: t('search.noneOfType'), action: everything }}
                >
                  {(results) => (
                    <Card padding={0} className="divided">
                      {results.map((result) => (
                        <ResultRow key={`${result.type} ${result.id}`} result={result} />
                      ))}
                    </Card>
                  )}
                </List>
              </Box>
              {(type ?? 'card') === 'card' && (
                <CardFilters
                  facets={found.facets}
                  chosen={list.values}
                  onChange={(changes) => list.set(changes)}
                />
              )}
            </Flex>
          </>
        )
      }
    </Loaded>
  );
}

/** How the words were understood, where that is not as they were typed. */
function Reading({ q, found }: { q: string; found: OutputOf<typeof search> }) {
  const { t } = useTranslation();
  const { correctedTo, synonymsOf } = found;
  if (!correctedTo && synonymsOf.length === 0) return null;
  return (
    <Group gap="xs" component="output">
      {correctedTo && <Text size="sm">{t('search.corrected', { q, correctedTo })}</Text>}
      {synonymsOf.length > 0 && (
        <Text size="sm">{t('search.synonyms', { skills: formatList(synonymsOf) })}</Text>
      )}
    </Group>
  );
}
