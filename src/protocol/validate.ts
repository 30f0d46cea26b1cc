import * as v from 'valibot';
import { excerpt, Problem } from '../engine/problem';

/** Checks data from outside against its schema, and names the first thing that is wrong. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const [expected, received] = [issue.expected ?? issue.type, excerpt(issue.received)];
  const path = v.getDotPath(issue);
  if (path) throw new Problem('“{0}” should be {1}, not {2}.', excerpt(path), expected, received);
  throw new Problem('Expected {0}, not {1}.', expected, received);
}
