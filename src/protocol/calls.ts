/** Requests that get a reply, between a page and the extension host. Either end may call the other. */
import * as v from 'valibot';
import { causeOf, Problem, type ProblemData } from '../engine/problem';

export const CallMessage = v.variant('type', [
  v.object({ type: v.literal('call'), id: v.number(), name: v.string(), input: v.optional(v.unknown()) }),
  v.object({ type: v.literal('reply'), id: v.number(), output: v.optional(v.unknown()) }),
  v.object({ type: v.literal('refusal'), id: v.number(), problem: v.custom<ProblemData>(isProblemData) }),
  v.object({ type: v.literal('cancel'), id: v.number() }),
]);
export type CallMessage = v.InferOutput<typeof CallMessage>;

/** For each name, what a call takes and gives. */
export type CallTable<Table> = Record<keyof Table, { input: unknown; output: unknown }>;

/** Answers a call, whose name and input it has to validate. The signal tells it that the caller no longer waits. */
export type Serve = (name: string, input: unknown, signal: AbortSignal) => unknown;

/** The call that does nothing. Every end answers it. */
const EMPTY = '';

/** One end of the line. `Table` holds the calls that the other end answers. */
export class Calls<Table extends CallTable<Table>> {
  private lastId = 0;
  private readonly awaited = new Map<number, { resolve: (output: unknown) => void; reject: (error: Error) => void }>();
  private readonly served = new Map<number, AbortController>();

  constructor(
    private readonly post: (message: CallMessage) => void,
    private readonly serve?: Serve,
  ) {}

  /** A call that is aborted never returns, so the code that awaits it never sees an outdated reply. */
  call<Name extends keyof Table & string>(
    name: Name,
    input: Table[Name]['input'],
    signal?: AbortSignal,
  ): Promise<Table[Name]['output']> {
    return this.request(name, input, signal);
  }

  /** Resolves once the other end has handled all that was sent before, and all that it sent meanwhile has arrived. */
  async roundTrip(signal?: AbortSignal): Promise<void> {
    await this.request(EMPTY, undefined, signal);
  }

  receive(message: CallMessage): void {
    if (message.type === 'call') return void this.answer(message);
    if (message.type === 'cancel') return this.stopServing(message.id);
    const awaited = this.awaited.get(message.id);
    this.awaited.delete(message.id);
    if (message.type === 'reply') awaited?.resolve(message.output);
    else awaited?.reject(Problem.from(message.problem));
  }

  /** The other end is gone: the work for it stops. */
  dispose(): void {
    for (const id of [...this.served.keys()]) this.stopServing(id);
    this.awaited.clear();
  }

  private request(name: string, input: unknown, signal: AbortSignal | undefined): Promise<unknown> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      this.awaited.set(id, { resolve, reject });
      signal?.addEventListener('abort', () => this.awaited.delete(id) && this.post({ type: 'cancel', id }));
      this.post({ type: 'call', id, name, input });
    });
  }

  private async answer({ id, name, input }: CallMessage & { type: 'call' }): Promise<void> {
    if (name === EMPTY) return this.post({ type: 'reply', id });
    // A page that has been loaded anew counts from 1 again.
    this.stopServing(id);
    const controller = new AbortController();
    this.served.set(id, controller);
    let reply: CallMessage;
    try {
      if (!this.serve) throw new Problem('This page can make no request.');
      reply = { type: 'reply', id, output: await this.serve(name, input, controller.signal) };
    } catch (error) {
      reply = { type: 'refusal', id, problem: causeOf(error) };
    }
    if (controller.signal.aborted) return;
    this.served.delete(id);
    this.post(reply);
  }

  private stopServing(id: number): void {
    this.served.get(id)?.abort();
    this.served.delete(id);
  }
}

function isProblemData(data: unknown): boolean {
  return v.is(v.object({ template: v.string(), details: v.array(v.unknown()) }), data);
}
