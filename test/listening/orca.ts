import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from '../../scripts/lib/processes.mjs';
import { until, within } from '../support/until';

const LOG = path.resolve('out', 'orca.log');
/** Orca has finished when it has logged nothing for this long. */
const QUIET_MS = 700;

const HOME_FILES = {
  // Speech is made, and played to no device.
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n',
  // The log is read while it is written, and the echo of each key is not the page's doing.
  '.local/share/orca/orca-customizations.py':
    'import orca.debug, orca.settings\norca.debug.debugFile.reconfigure(line_buffering=True)\n' +
    'orca.settings.enableKeyEcho = False\n',
};

/** Orca with its default settings, on the display and the session bus that scripts/listen.mjs has made. */
export class Orca {
  private heardSoFar = 0;

  static async start(): Promise<Orca> {
    const runtimeDir = process.env.XDG_RUNTIME_DIR;
    const home = path.join(runtimeDir, 'home');
    for (const [name, text] of Object.entries(HOME_FILES)) {
      fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
      fs.writeFileSync(path.join(home, name), text);
    }
    const env = {
      ...process.env,
      HOME: home,
      XDG_CONFIG_HOME: path.join(home, '.config'),
      XDG_DATA_HOME: path.join(home, '.local/share'),
      LC_ALL: 'C.UTF-8',
    };
    const start = (program: string, ...args: string[]) => {
      const child = spawn(program, args, { env, stdio: 'ignore' });
      // The bus launcher has a daemon of its own to end, while Orca would wait for a display that is going.
      onExit(() => child.kill(program === 'orca' ? 'SIGKILL' : 'SIGTERM'));
      return child;
    };
    fs.writeFileSync(LOG, '');
    start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
    start('openbox');
    start('speech-dispatcher', '-s', '-t', '0');
    await until(() => fs.existsSync(path.join(runtimeDir, 'speech-dispatcher/speechd.sock')), 'the speech server');
    const child = start('orca', `--debug-file=${LOG}`);
    const orca = new Orca();
    await until(() => child.exitCode !== null || orca.utterances().length > 0, 'Orca to speak', 60_000);
    if (child.exitCode !== null) throw new Error('Orca did not start. It runs once for each user: is it on already?');
    return orca;
  }

  /** Real key presses, by their X names, since Orca acts on the last key that it saw. */
  press(...keys: string[]): void {
    if (keys.length > 0) execFileSync('xdotool', ['key', '--delay', '60', ...keys]);
  }

  /** What was spoken since the last call, once that `isComplete` or time is up, and Orca has come to rest. */
  async hear(isComplete: (heard: string[]) => boolean = () => true): Promise<string[]> {
    const heard = () => this.utterances().slice(this.heardSoFar);
    await within(8000, () => sleep(200).then(() => isComplete(heard())));
    await within(30_000, async () => {
      const { size } = fs.statSync(LOG);
      await sleep(QUIET_MS);
      return fs.statSync(LOG).size === size;
    });
    const all = heard();
    this.heardSoFar += all.length;
    return all;
  }

  private utterances(): string[] {
    const lines = fs.readFileSync(LOG, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*)?$/gm);
    return [...lines].map((line) => line[1].trim()).filter(Boolean);
  }
}
