import { execFileSync } from 'node:child_process';

interface ProcessEntry {
  pid: number;
  parent: number;
  commandLine: string;
}

// On the desktop, the extension host is the one Node utility process that can be inspected.
const EXTENSION_HOST =
  /--type=extensionHost|node\.mojom\.NodeService.*--inspect-port|Helper \(Plugin\).*--type=utility/;

/** The ids of the extension hosts that descend from the process `ancestor`. */
export function findExtensionHosts(ancestor: number): number[] {
  const processes = listProcesses();
  const descendants = (pid: number): ProcessEntry[] =>
    processes.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendants(child.pid)]);
  return descendants(ancestor)
    .filter(({ commandLine }) => EXTENSION_HOST.test(commandLine))
    .map(({ pid }) => pid);
}

function listProcesses(): ProcessEntry[] {
  const windowsQuery = `Get-CimInstance Win32_Process | % { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }`;
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  const table =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-NoProfile', '-Command', windowsQuery], options)
      : execFileSync('ps', ['-A', '-ww', '-o', 'pid=', '-o', 'ppid=', '-o', 'args='], options);
  return [...table.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, commandLine = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    commandLine,
  }));
}
