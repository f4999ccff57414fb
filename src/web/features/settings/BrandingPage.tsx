import { Box, Card, Flex, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { contrast, readColour, shadesOf } from '#rules/shades.ts';
import { formatNumber } from '#web/lib/format.ts';
import { Page } from '#web/ui/Page.tsx';
import { defaultBrandColour } from '#web/ui/theme.ts';
import { BrandFile } from './BrandFile.tsx';
import { BrandPreview } from './BrandPreview.tsx';
import { SettingsForm } from './SettingsForm.tsx';

/** What WCAG asks of ordinary text, at level AA. */
const enoughContrast = 4.5;

export default function BrandingPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.branding')} description={t('admin.about.branding')}>
      <SettingsForm path={paths.branding}>
        {({ settings, values, field }) => (
          <Flex gap="lg" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }}>
            <Stack flex={1} miw={0} gap="lg">
              <Card padding={0} className="divided">
                <BrandFile kind="logo" />
                <BrandFile kind="favicon" />
                <BrandFile kind="font" />
              </Card>
              <Card>
                <Stack gap="lg">
                  {settings.map(({ key, control }) => (
                    <div key={key}>
                      {field(key)}
                      {control === 'colour' && (
                        <ContrastCheck colour={readColour(String(values[key]))} />
                      )}
                    </div>
                  ))}
                </Stack>
              </Card>
            </Stack>
            <Box w={{ lg: 400 }} pos={{ lg: 'sticky' }} top={84}>
              <BrandPreview values={values} />
            </Box>
          </Flex>
        )}
      </SettingsForm>
    </Page>
  );
}

function ContrastCheck({ colour }: { colour: string | undefined }) {
  const { t } = useTranslation();
  // Our own colour is no fault of theirs, and is darkened like any other.
  if (!colour || colour === defaultBrandColour) return null;
  const shade = shadesOf(colour)[7];
  const onWhite = (value: string) => formatNumber(Math.floor(contrast(value, '#ffffff') * 10) / 10);
  const verdict =
    shade === colour
      ? 'exact'
      : contrast(colour, '#ffffff') >= enoughContrast
        ? 'close'
        : 'darkened';
  return (
    <Text
      component="output"
      display="block"
      size="xs"
      mt={4}
      c={verdict === 'darkened' ? 'dimmed' : 'green'}
    >
      {t(`branding.contrast.${verdict}`, {
        ratio: onWhite(colour),
        shade,
        shadeRatio: onWhite(shade),
      })}
    </Text>
  );
}
