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

type Messages<Message> = v.GenericSchema<unknown, Message> & {
  readonly options: readonly { readonly entries: { readonly type: { readonly literal: string } } }[];
};

/** Like `v.is`, but it looks at the type first. Valibot words every mismatch, and each click would wait for that. */
export function isMessageOf<Message>(messages: Messages<Message>, data: unknown): data is Message {
  const type = typeof data === 'object' && data !== null && 'type' in data && data.type;
  return messages.options.some(({ entries }) => entries.type.literal === type) && v.is(messages, data);
}
