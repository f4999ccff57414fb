import type { Result } from './measure.ts';

const isSlow = ({ seconds, target = Infinity }: Result) => seconds > target;
const usesTooMuch = ({ memory }: Result) => !!memory && memory.megabytes >= memory.target;
const isUneven = ({ p95 }: Result) => !!p95?.target && p95.milliseconds >= p95.target;

export const missesTarget = (result: Result) =>
  isSlow(result) || usesTooMuch(result) || isUneven(result) || Boolean(result.misses?.length);

const verdict = (isMissed: boolean, target: string) =>
  `(${isMissed ? 'MISSES' : 'within'} ${target})`;

/** What one row, request or run costs, in requests to the floor. */
export const floorsOf = ({ seconds, rowsPerSecond }: Result, floorPerSecond: number) =>
  Number((floorPerSecond * (rowsPerSecond ? 1 / rowsPerSecond : seconds)).toPrecision(3));

export function describe(result: Result): string {
  const { name, database, seconds, rowsPerSecond, target, p95, memory, meanwhile, floors } = result;
  const parts = [
    seconds && `${seconds} s${target ? ` ${verdict(isSlow(result), `${target} s`)}` : ''}`,
    rowsPerSecond && `${rowsPerSecond} a second`,
    floors && `${floors} × the floor`,
    p95 &&
      `p95 ${p95.milliseconds} ms${p95.target ? ` ${verdict(isUneven(result), `${p95.target} ms`)}` : ''}`,
    memory && `${memory.megabytes} MB ${verdict(usesTooMuch(result), `${memory.target} MB`)}`,
    meanwhile &&
      `answering ${meanwhile.answered} other requests in ${meanwhile.middle} s, or at worst ${meanwhile.slowest} s`,
  ];
  const misses = (result.misses ?? []).map((miss) => `\n  MISSES: ${miss}`);
  return `${name}, ${database}: ${parts.filter(Boolean).join(', ')}${misses.join('')}`;
}
