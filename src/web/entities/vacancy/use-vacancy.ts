import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { getVacancy } from '#contract/vacancies.ts';
import { queryOf } from '#web/lib/queries.ts';

/** The vacancy that the address names. */
export function useVacancy() {
  const { slug = '' } = useParams();
  return useQuery(queryOf(getVacancy, { id: slug }));
}
