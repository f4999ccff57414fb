import { sql, type RawBuilder } from 'kysely';
import { matchRules, type Requirement } from '#rules/match.ts';

// `computeMatch` again, in a form that ranks very many people in one pass. A property test holds the two together.
//
// Each requirement has a gauge: a run of bits that evidence fills from the left. For a needed level of 2 it has four, so
// level 1 of the skill itself is 1100, and level 1 of a related skill is 1000. The `or` of two gauges is the fuller one. So one
// `bit_or` over all of a person's evidence leaves their best credit for every requirement, and counting bits gives the score.

const bitsPerLevel = 1 / matchRules.relatedFactor;

interface Gauge extends Requirement {
  start: number;
  length: number;
}

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);
const leastMultiple = (a: number, b: number) => (a * b) / greatestDivisor(a, b);
const sum = (terms: RawBuilder<unknown>[]) => sql.join([sql`0`, ...terms], sql` + `);

export function gaugesFor(requirements: readonly Requirement[], levelCount: number) {
  let width = 0;
  const gauges = requirements.map((requirement): Gauge => {
    const gauge = { ...requirement, start: width, length: requirement.level * bitsPerLevel };
    width += gauge.length;
    return gauge;
  });

  /** A bit string, as PostgreSQL reads one, with these runs set. */
  function bitsOf(runs: { start: number; length: number }[]): string {
    const digits = Math.ceil(width / 4);
    let bits = 0n;
    for (const { start, length } of runs)
      bits |= ((1n << BigInt(length)) - 1n) << BigInt(digits * 4 - start - length);
    return `x${bits.toString(16).padStart(digits, '0')}`;
  }
  const countIn = (runs: Parameters<typeof bitsOf>[0]) =>
    sql`bit_count(filled & ${bitsOf(runs)}::varbit)`;

  // Credit is counted in whole units, so that ties and the edges of bands are exact.
  const fullCredit = gauges.map(({ length }) => length).reduce(leastMultiple, 1);

  const allCredit = (among: Gauge[]) =>
    sum(
      [...Map.groupBy(among, ({ length }) => length)].map(
        ([length, alike]) => sql`${countIn(alike)} * ${sql.lit(fullCredit / length)}`,
      ),
    );

  /** The sum of the best few credits: each step of credit counts once for each gauge that reaches it, up to `counted` times. */
  function bestCredit(among: Gauge[], counted: number) {
    if (among.length === counted) return allCredit(among);
    const credits = among.flatMap(({ length }) =>
      Array.from({ length }, (_, bit) => ((bit + 1) * fullCredit) / length),
    );
    const steps = [...new Set(credits)].toSorted((a, b) => a - b);
    const reaching = (step: number) =>
      countIn(
        among.map(({ start, length }) => ({
          start: start + Math.ceil((step * length) / fullCredit) - 1,
          length: 1,
        })),
      );
    const stepped = steps.map(
      (step, index) =>
        sql`least(${sql.lit(counted)}, ${reaching(step)}) * ${sql.lit(step - (steps[index - 1] ?? 0))}`,
    );
    // Most people have too few for any to be left out, and the plain sum is quicker.
    return sql`case when ${reaching(1)} <= ${sql.lit(counted)} then ${allCredit(among)} else ${sum(stepped)} end`;
  }

  const required = gauges.filter(({ isRequired }) => isRequired);
  const optional = gauges.filter(({ isRequired }) => !isRequired);
  const counted = Math.min(optional.length, matchRules.optionalCounted);
  const requiredPool = counted > 0 ? matchRules.requiredShare : matchRules.total;
  const optionalPool = required.length > 0 ? matchRules.optionalShare : matchRules.total;
  const [requiredParts, optionalParts] = [required.length || 1, counted || 1];

  const reach = gauges.flatMap((gauge) => [
    { skillId: gauge.skillId, gauge, perLevel: bitsPerLevel },
    ...gauge.relatedSkillIds.map((skillId) => ({ skillId, gauge, perLevel: 1 })),
  ]);

  return {
    /** For each skill that earns anything, what each of its levels fills. */
    fills: [...Map.groupBy(reach, ({ skillId }) => skillId)].map(([skillId, reached]) => ({
      skillId,
      byLevel: Array.from({ length: levelCount }, (_, index) =>
        bitsOf(
          reached.map(({ gauge: { start, level }, perLevel }) => ({
            start,
            length: Math.min(index + 1, level) * perLevel,
          })),
        ),
      ),
    })),
    /** The score in units, from a column `filled`. */
    units: sql<number>`(
      (${allCredit(required)}) * ${sql.lit(requiredPool * optionalParts)} +
      (${bestCredit(optional, counted)}) * ${sql.lit(optionalPool * requiredParts)}
    )`,
    unitsPerPoint: fullCredit * requiredParts * optionalParts,
  };
}
