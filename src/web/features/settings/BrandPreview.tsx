import {
  Anchor,
  Badge,
  Box,
  Button,
  Card,
  Group,
  NavLink,
  Progress,
  Stack,
  Switch,
  Text,
  useComputedColorScheme,
  useMantineTheme,
  defaultCssVariablesResolver,
} from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fonts } from '#contract/appearance.ts';
import { readColour, shadesOf } from '#rules/shades.ts';
import { Logo } from '#web/ui/Logo.tsx';
import { defaultBrandColour, fontStack } from '#web/ui/theme.ts';
import type { Draft } from './SettingsForm.tsx';

const previewId = 'brand-preview';

/** Real controls, under the draft's colour, font and style sheet. */

export function BrandPreview({ values }: Pick<Draft, 'values'>) {
  const { t } = useTranslation();
  const theme = useMantineTheme();
  const scheme = useComputedColorScheme();
  const [isAccessible, setAccessible] = useState(false);

  const colour = readColour(
    String(values[isAccessible ? 'orgAccessibilityPrimaryColor' : 'orgPrimaryColor']),
  );
  const draft = {
    ...theme,
    fontFamily: fontStack(fonts.find((font) => font === values.orgFont)),
    colors: { ...theme.colors, brand: shadesOf(colour ?? defaultBrandColour) },
  };
  const { variables, [scheme]: ofScheme } = defaultCssVariablesResolver(draft);
  const brandVariables = Object.entries({ ...variables, ...ofScheme }).filter(([name]) =>
    /brand|primary|anchor|font-family$/.test(name),
  );

  return (
    <Stack component="section" aria-label={t('branding.preview')} gap="xs">
      <Group justify="space-between">
        <Text fw={650}>{t('branding.preview')}</Text>
        <Switch
          size="xs"
          label={t('account.accessibility')}
          checked={isAccessible}
          onChange={() => setAccessible(!isAccessible)}
        />
      </Group>
      <style>{nested(String(values.lxpCustomCSS))}</style>
      <Card
        id={previewId}
        padding={0}
        inert
        ff="var(--mantine-font-family)"
        style={{ ...Object.fromEntries(brandVariables), contain: 'paint' }}
      >
        <Box component="header" role="presentation" px="md" py="sm">
          <Logo isWhiteLabel={values.isWhiteLabel === true} />
        </Box>
        <Stack p="md" bg="var(--page-background)">
          <Group gap={4}>
            <NavLink component="span" w="auto" bdrs="md" active label={t('nav.home')} />
            <NavLink component="span" w="auto" bdrs="md" label={t('nav.myLearning')} />
          </Group>
          <Card>
            <Stack gap="xs" align="flex-start">
              <Badge>{t('learning.states.in_progress')}</Badge>
              <Text fw={650}>{t('branding.sampleTitle')}</Text>
              <Text size="sm" c="dimmed">
                {t('branding.sampleText')}
              </Text>
              <Progress value={60} w="100%" aria-label={t('learning.states.in_progress')} />
              <Group mt="xs">
                <Button>{t('common.continue')}</Button>
                <Anchor component="span" size="sm">
                  {t('learning.browse')}
                </Anchor>
              </Group>
            </Stack>
          </Card>
        </Stack>
      </Card>
    </Stack>
  );
}

/** Each rule on its own, as the browser reads it, so that a stray brace cannot reach the page around the preview. */
function nested(css: string): string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return [...sheet.cssRules]
    .map(
      ({ cssText }) => `#${previewId} { ${cssText.replace(/^(:root|html|body)(?![\w-])/, '&')} }`,
    )
    .join('\n');
}
