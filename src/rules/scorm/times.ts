const number = String.raw`(\d+(?:\.\d+)?)`;
const isoDuration = new RegExp(
  `^P(?:${number}Y)?(?:${number}M)?(?:${number}D)?(?:T(?:${number}H)?(?:${number}M)?(?:${number}S)?)?$`,
);
const clockDuration = /^(\d+):(\d\d):(\d\d(?:\.\d+)?)$/;

const day = 86_400;
const unitSeconds = [365 * day, 30 * day, day, 3600, 60, 1];

/** Reads a length of time as either version writes it: `01:30:00` or `PT1H30M`. */
export function secondsIn(text = ''): number | undefined {
  const parts = (clockDuration.exec(text) ?? isoDuration.exec(text))?.slice(1);
  if (!parts) return undefined;
  const units = unitSeconds.slice(-parts.length);
  return units.reduce((sum, unit, index) => sum + unit * Number(parts[index] ?? 0), 0);
}

export function asClock(seconds: number): string {
  const whole = Math.round(seconds);
  return [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
