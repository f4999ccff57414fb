const channels = (hex: string) =>
  [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));

/** As `#rrggbb`, from three or six digits with or without the sign. */
export function readColour(typed: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits}`;
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) =>
    Math.round(value + ((target[index] ?? 0) - value) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The contrast ratio of WCAG 2. */
export function contrast(a: string, b: string): number {
  const [first = 0, second = 0] = [a, b].map((hex) => {
    const [red = 0, green = 0, blue = 0] = channels(hex).map((value) =>
      value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first, second) / Math.min(first, second);
}

function adjusted(colour: string, towards: string, background: string): string {
  for (let share = 0; share < 1; share += 0.02) {
    if (contrast(mix(colour, towards, share), background) >= 4.6)
      return mix(colour, towards, share);
  }
  return towards;
}

export const lightestDarkSurface = '#2b3337';

/**
 * Ten shades of any colour, so that every brand meets AA. Shade 5 is the colour itself, for decoration.
 * Shade 7 carries white text and is readable on the tints, and shade 4 is readable on dark surfaces.
 */
export function shadesOf(colour: string) {
  const [white, black] = ['#ffffff', '#000000'];
  const tint = mix(colour, white, 0.86);
  const onLight = adjusted(colour, black, tint);
  const onDark = adjusted(colour, white, lightestDarkSurface);
  return [
    mix(colour, white, 0.93),
    tint,
    mix(onDark, white, 0.6),
    mix(onDark, white, 0.3),
    onDark,
    colour,
    mix(colour, onLight, 0.5),
    onLight,
    mix(onLight, black, 0.15),
    mix(onLight, black, 0.3),
  ] as const;
}
