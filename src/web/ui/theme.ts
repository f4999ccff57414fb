import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { t } from 'i18next';
import type { Font } from '#contract/appearance.ts';
import { lightestDarkSurface, shadesOf } from '#rules/shades.ts';

export const defaultBrandColour = '#38b6a0';

export const uploadedFontFamily = '"Organisation font"';

/** For the scripts that Open Sans lacks. Chinese, Japanese and Korean take the system's font for the page's language. */
const otherScripts = ['Arabic', 'Devanagari', 'Thai']
  .map((name) => `"Noto Sans ${name} Variable"`)
  .join();
const openSans = `"Open Sans Variable", "Open Sans", ${otherScripts}, system-ui, sans-serif`;
const fontStacks: Record<Font, string> = {
  openSans,
  inter: `"Inter Variable", ${openSans}`,
  sourceSerif: '"Source Serif 4 Variable", Georgia, serif',
  atkinson: `"Atkinson Hyperlegible Next Variable", ${openSans}`,
  system: 'system-ui, sans-serif',
  uploaded: `${uploadedFontFamily}, ${openSans}`,
};

export const fontStack = (font: Font = 'openSans') => fontStacks[font];

/** Mantine's defaults fail AA and leave some buttons unnamed. All of that is mended here, once. */
export function themeFor(brandColour: string, font?: Font) {
  const fontFamily = fontStack(font);
  const dialog = {
    closeButtonProps: { 'aria-label': t('common.close') },
    overlayProps: { backgroundOpacity: 0.45 },
  };
  const dialogTitle = { title: { fontWeight: 650, fontSize: 'var(--mantine-font-size-lg)' } };

  return createTheme({
    fontFamily,
    black: '#1a2326',
    primaryColor: 'brand',
    primaryShade: 7,
    defaultRadius: 'md',
    cursorType: 'pointer',
    respectReducedMotion: true,
    colors: {
      brand: shadesOf(brandColour),
      red: shadesOf('#e5484d'),
      orange: shadesOf('#e8890c'),
      green: shadesOf('#30a46c'),
      blue: shadesOf('#3b82d6'),
      gray: [
        '#f7f9f9',
        '#eff2f3',
        '#e4e9ea',
        '#dde3e4',
        '#c3ccce',
        '#a3afb2',
        '#59676b',
        '#465357',
        '#313c3f',
        '#1a2326',
      ],
      dark: [
        '#e3e8e9',
        '#c3ccce',
        '#a8b4b7',
        '#7c8a8e',
        '#3a4448',
        lightestDarkSurface,
        '#242b2f',
        '#1c2225',
        '#15191c',
        '#101315',
      ],
    },
    headings: {
      fontFamily,
      fontWeight: '650',
      sizes: {
        h1: { fontSize: '1.625rem', lineHeight: '1.3' },
        h2: { fontSize: '1.125rem', lineHeight: '1.4' },
        h3: { fontSize: '1rem', lineHeight: '1.4' },
      },
    },
    components: {
      Badge: {
        defaultProps: { variant: 'light', tt: 'none', fw: 600, radius: 'sm' },
        styles: { root: { letterSpacing: 0, flexShrink: 0 } },
      },
      Paper: { defaultProps: { radius: 'lg' } },
      Card: {
        defaultProps: {
          withBorder: true,
          radius: 'lg',
          padding: 'lg',
          bg: 'var(--mantine-color-body)',
        },
      },
      Modal: { defaultProps: { ...dialog, padding: 'lg' }, styles: dialogTitle },
      Drawer: {
        defaultProps: { ...dialog, padding: 'lg', position: 'right', radius: 0 },
        styles: dialogTitle,
      },
      // A header outside any section would count as a second banner.
      ModalHeader: { defaultProps: { role: 'presentation' } },
      DrawerHeader: { defaultProps: { role: 'presentation' } },
      // A menu may hold nothing but its items.
      Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
      Notification: { defaultProps: { closeButtonProps: dialog.closeButtonProps } },
      PasswordInput: {
        defaultProps: { visibilityToggleButtonProps: { 'aria-label': t('common.showPassword') } },
      },
      Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right' } },
    },
  });
}

export const themeVariables: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    '--page-background': colors.gray[0],
    '--divider': colors.gray[2],
    '--track': colors.gray[2],
    // 3:1 against the page, so that an empty box can be found.
    '--control-edge': '#859296',
    '--mantine-color-placeholder': colors.gray[6],
    '--mantine-color-error': colors.red[7],
  },
  dark: {
    '--page-background': colors.dark[8],
    '--divider': colors.dark[5],
    '--track': colors.dark[4],
    '--control-edge': '#6b797d',
    '--mantine-color-placeholder': colors.dark[2],
    '--mantine-color-error': colors.red[4],
  },
});
