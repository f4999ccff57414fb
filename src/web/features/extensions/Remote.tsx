import { Skeleton, useComputedColorScheme } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { getExtensionMetadata, type ExtensionMetadata } from '#contract/extensions.ts';
import { safeReturnPath } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Boundary, Failure } from './Failure.tsx';
import type { Container } from './federation.ts';
import { findContainer, loadComponent } from './load-remote.ts';

const waiting = <Skeleton className="delayed" height={72} radius="lg" aria-busy />;

export interface RemoteProps {
  /** A manifest's address, or the container itself. */
  source: string | Container;
  exposed: string;
  tenant: string;
  settings: ExtensionMetadata['settings'];
  /** Passed on to the remote, in place of any of its usual props with the same names. */
  extraProps?: Record<string, unknown>;
}

export function Remote({ source, exposed, tenant, settings, extraProps }: RemoteProps) {
  const { i18n } = useTranslation();
  const navigate = useNavigate();
  const colorScheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { user, organisation } = useSignedIn();
  const { data, error } = useQuery({
    queryKey: ['remote', source, exposed],
    queryFn: async () =>
      loadComponent(
        typeof source === 'string' ? await findContainer(source, exposed) : source,
        exposed,
      ),
    // Loading it again behind the reader's back would lose what they have done in it.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });

  if (!data) return error ? <Failure error={error} /> : waiting;
  return (
    <Boundary>
      <Suspense fallback={waiting}>
        <data.Component
          user={{ id: user.id, name: user.name }}
          organisation={{ name: organisation.name, timeZone: organisation.timeZone }}
          tenant={tenant}
          settings={settings}
          language={i18n.language}
          colorScheme={colorScheme}
          csrfToken={user.csrfToken}
          navigate={(path: string) => void navigate(safeReturnPath(path))}
          {...extraProps}
        />
      </Suspense>
    </Boundary>
  );
}

export const useMetadata = (name: string, tenant: string | undefined) =>
  useQuery(queryOf(getExtensionMetadata, { mfe_name: name, tms_name: tenant }));

interface RegisteredProps extends Partial<Pick<RemoteProps, 'settings' | 'extraProps'>> {
  name: string;
  tenant: string;
  /** Which of its modules to load. */
  choose: (metadata: ExtensionMetadata) => string;
}

/** Metadata, then manifest, then the module. */
export function RegisteredRemote({ name, tenant, choose, settings, extraProps }: RegisteredProps) {
  const { data, error } = useMetadata(name, tenant);
  if (!data) return error ? <Failure error={error} /> : waiting;
  return (
    <Remote
      key={data.version}
      source={data.manifestUrl}
      exposed={choose(data)}
      tenant={tenant}
      settings={{ ...data.settings, ...settings }}
      extraProps={extraProps}
    />
  );
}
