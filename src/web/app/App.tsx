import { Box, DirectionProvider, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { RouterProvider } from 'react-router/dom';
import { queryClient, snackbarMs } from '#web/lib/queries.ts';
import { sessionQuery } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { defaultBrandColour, themeFor, themeVariables } from '#web/ui/theme.ts';
import { router } from './router.tsx';

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      {/* It follows the page's `dir`, which changes with the language. */}
      <DirectionProvider>
        <Themed />
      </DirectionProvider>
    </QueryClientProvider>
  );
}

/** The splash screen stays until the organisation and the person are known. */
function Themed() {
  const session = useQuery(sessionQuery);
  const { organisation, user } = session.data ?? {};
  const isAccessibilityMode = user?.isAccessibilityMode ?? false;
  const colour = isAccessibilityMode
    ? organisation?.branding.accessibilityColor
    : organisation?.primaryColor;
  const font = organisation?.branding.font;
  const theme = useMemo(() => themeFor(colour ?? defaultBrandColour, font), [colour, font]);
  useEffect(() => {
    document.documentElement.toggleAttribute('data-accessibility', isAccessibilityMode);
  }, [isAccessibilityMode]);

  if (session.isPending) return <div id="splash" aria-busy />;
  return (
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <Notifications
        position="top-center"
        autoClose={isAccessibilityMode ? snackbarMs.accessible : snackbarMs.usual}
      />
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
