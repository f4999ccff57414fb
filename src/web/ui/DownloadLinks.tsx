import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';

interface Download {
  label: string;
  href: string;
  /** For a file that no server names. */
  fileName?: string;
}

export function DownloadLinks({ downloads }: { downloads: Download[] }) {
  return (
    <Group gap="sm">
      {downloads.map(({ label, href, fileName }) => (
        <Button
          key={href}
          component="a"
          href={href}
          download={fileName ?? true}
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
        >
          {label}
        </Button>
      ))}
    </Group>
  );
}
