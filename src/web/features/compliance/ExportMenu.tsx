import { Button, Menu, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { downloadComplianceCsv, downloadComplianceXlsx } from '#contract/compliance.ts';
import { urlOf, type CheckedInput } from '#contract/endpoint.ts';

export function ExportMenu({ filters }: { filters: CheckedInput<typeof downloadComplianceCsv> }) {
  const { t } = useTranslation();
  const files = [
    ['xlsx', urlOf(downloadComplianceXlsx, filters)],
    ['people', urlOf(downloadComplianceCsv, { ...filters, by: undefined })],
    ['summary', urlOf(downloadComplianceCsv, { ...filters, by: filters.by ?? 'unit' })],
  ] as const;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button leftSection={<IconDownload size={16} aria-hidden />}>
          {t('compliance.export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {files.map(([name, href]) => (
          <Menu.Item key={name} component="a" href={href} download>
            {t(`compliance.files.${name}.name`)}
            <Text size="xs" c="dimmed">
              {t(`compliance.files.${name}.text`)}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
