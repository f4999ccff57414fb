// Trellis's variables follow the organisation's colour, and light and dark mode.

export const panel = {
  margin: 0,
  padding: 'var(--mantine-spacing-md)',
  border: '1px solid var(--mantine-color-default-border)',
  borderRadius: 'var(--mantine-radius-lg)',
  background: 'var(--mantine-color-body)',
  fontSize: 'var(--mantine-font-size-sm)',
};

export const row = {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  gap: '0 16px',
  paddingBlock: 10,
  borderBlockStart: '1px solid var(--mantine-color-default-border)',
} as const;

export const quiet = { color: 'var(--mantine-color-dimmed)' };
