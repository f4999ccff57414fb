import { Center, Group, Text } from '@mantine/core';
import { useSession } from '#web/lib/session.ts';

/** The organisation's logo, or else a mark and its name. `isWhiteLabel` overrides the stored setting, for a preview. */
export function Logo({ size = 30, isWhiteLabel }: { size?: number; isWhiteLabel?: boolean }) {
  const { name = 'Trellis', branding } = useSession().organisation ?? {};
  if (branding?.logoUrl)
    return <img className="logo" src={branding.logoUrl} alt={name} height={size + 6} />;

  return (
    <Group gap="sm" wrap="nowrap" miw={0}>
      {(isWhiteLabel ?? branding?.isWhiteLabel) ? (
        <Center
          w={size}
          h={size}
          flex="none"
          bdrs={size / 4}
          bg="brand.7"
          c="white"
          fw={700}
          aria-hidden
        >
          {Array.from(name)[0]}
        </Center>
      ) : (
        <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden style={{ flexShrink: 0 }}>
          <rect width="32" height="32" rx="8" fill="var(--mantine-color-brand-6)" />
          <path
            d="M7 13l12 12M13 7l12 12M7 19L19 7M13 25l12-12"
            stroke="#fff"
            strokeWidth="2.4"
            strokeLinecap="round"
          />
        </svg>
      )}
      <Text fw={700} fz={size * 0.54} truncate dir="auto">
        {name}
      </Text>
    </Group>
  );
}
