import { dayOf } from '../../engine/days';

let reported: number | undefined;

/** A page runs on the player's machine, while the host may run on a server in another time zone. */
export function noteUtcOffset(minutes: number): void {
  reported = minutes;
}

/** In minutes behind UTC. Until a page has loaded, it is the host's. */
export function playersUtcOffset(): number {
  return reported ?? new Date().getTimezoneOffset();
}

export function playersDay(): string {
  return dayOf(new Date(), playersUtcOffset());
}
