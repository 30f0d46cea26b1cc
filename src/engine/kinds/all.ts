/** Every kind of game, under the word that its records hold as their `origin`. */
export { challenge } from './challenge';
export { daily } from './daily';
export { lesson } from './lesson';
export { ordinary as new } from './ordinary';
export { playedOn as replay } from './played-on';
export { retry } from './retry';
export { shared } from './shared';
export { study } from './study';
