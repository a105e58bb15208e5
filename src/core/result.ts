/** What a reader of outside input returns. A problem is data, so that each language can word it. */
export type Result<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const fail = <const Problem>(problem: Problem): Result<never, Problem> => ({ ok: false, problem });
