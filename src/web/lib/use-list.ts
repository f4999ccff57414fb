import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { pathFields, type Endpoint, type InputOf, type OutputOf } from '#contract/endpoint.ts';
import { queryOf } from './queries.ts';
import { withParams } from './search-params.ts';

interface Options<E extends Endpoint> {
  /** While this holds, the list is read again every few seconds. */
  followsWhile?: (output: OutputOf<E>) => boolean;
}

/** A list endpoint's search, filters, sort and page, kept in the address. A value that is not valid is ignored. */
export function useList<E extends Endpoint>(
  endpoint: E,
  defaults: InputOf<E>,
  { followsWhile }: Options<E> = {},
) {
  const [params, setParams] = useSearchParams();
  const shape: Record<string, z.core.$ZodType | undefined> = endpoint.input.shape;
  const chosen = [...params].filter(([name, value]) => {
    const schema =
      Object.hasOwn(shape, name) && !pathFields(endpoint).includes(name) && shape[name];
    return schema && z.safeParse(schema, value).success;
  });
  const input = { ...defaults, ...Object.fromEntries(chosen) };

  return {
    query: useQuery({
      ...queryOf(endpoint, input),
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => (state.data && followsWhile?.(state.data) ? 3000 : false),
    }),
    /** With the endpoint's own defaults filled in. */
    values: endpoint.input.safeParse(input).data ?? {},
    chosenNames: chosen.map(([name]) => name),
    set(changes: Record<string, string | null>) {
      const next = withParams(window.location.search, { page: null, ...changes });
      setParams(next, { replace: 'q' in changes, preventScrollReset: !('page' in changes) });
    },
  };
}
