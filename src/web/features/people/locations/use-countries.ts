import { useQuery } from '@tanstack/react-query';
import { listCountries } from '#contract/locations.ts';
import { languages } from '#rules/languages.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';

/** The reader's own language, if they have chosen one. Otherwise the server uses the organisation's. */
export function useLanguage() {
  const { user } = useSignedIn();
  return languages.find((language) => language === user.language);
}

export const useCountries = () =>
  useQuery(queryOf(listCountries, { language: useLanguage() })).data?.items ?? [];
