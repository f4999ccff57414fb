import type { Failure } from '#contract/common.ts';
import { fieldError, type FieldError, type FieldErrorCode } from '#rules/field-errors.ts';
import { fill, type MessageParams } from '#rules/messages.ts';
import { problems, type ProblemCode } from '#rules/problems.ts';

/** A refusal that the caller is meant to read. Any other error is a fault of ours. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly status: number;
  readonly params: MessageParams;
  readonly errors: FieldError[];

  constructor(code: ProblemCode, params: MessageParams = {}, errors: FieldError[] = []) {
    const [status, template] = problems[code];
    super(fill(template, params));
    this.code = code;
    this.status = status;
    this.params = params;
    this.errors = errors;
  }
}

export function invalidField(field: string, code: FieldErrorCode, params?: MessageParams): Problem {
  return new Problem('invalidInput', {}, [fieldError(field, code, params)]);
}

/** For the `catch` of a write, in which a unique constraint can only mean that this field's value is taken. */
export const refuseTaken =
  (field: string) =>
  (error: unknown): never => {
    throw errorCode(error) === '23505' ? invalidField(field, 'nameTaken') : error;
  };

/** The value, or a 404 if there is none. */
export function found<T>(value: T | undefined, code: ProblemCode = 'notFound'): T {
  if (value === undefined) throw new Problem(code);
  return value;
}

/** The problem that an error amounts to, if it comes of a full disk or a lost database and not of a fault of ours. */
export function outageIn(error: unknown): Problem | undefined {
  const code = errorCode(error) ?? '';
  if (['ENOSPC', 'EDQUOT', '53100'].includes(code)) return new Problem('storageFull');
  // The database is shutting down, or the connection to it broke.
  return /^(57P0|080)/.test(code) ? new Problem('databaseUnavailable') : undefined;
}

/** What background work stores about the error that stopped it. */
export function toFailure(error: unknown): Failure {
  const { code, params, message } =
    error instanceof Problem ? error : (outageIn(error) ?? new Problem('internal'));
  return { code, params, detail: message };
}

/** The `code` of a PostgreSQL or system error. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined;
}

export const errorMessage = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
