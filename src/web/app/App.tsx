import { Box, DirectionProvider, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import i18next from 'i18next';
import { useMemo } from 'react';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from '#web/lib/queries.ts';
import { sessionQuery } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { defaultBrandColour, themeFor, themeVariables } from '#web/ui/theme.ts';
import { router } from './router.tsx';

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <DirectionProvider initialDirection={i18next.dir(i18next.language)}>
        <Themed />
      </DirectionProvider>
    </QueryClientProvider>
  );
}

/** No page is drawn until the organisation and the person are known. */
function Themed() {
  const session = useQuery(sessionQuery);
  const colour = session.data?.organisation?.primaryColor ?? defaultBrandColour;
  const theme = useMemo(() => themeFor(colour), [colour]);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <Notifications autoClose={5000} />
      {session.data ? (
        <RouterProvider router={router} />
      ) : (
        <Box p="xl">
          <Loaded query={session}>{() => null}</Loaded>
        </Box>
      )}
    </MantineProvider>
  );
}
