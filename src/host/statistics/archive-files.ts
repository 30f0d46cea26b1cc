import * as vscode from 'vscode';
import { freshId } from '../../engine/random';
import { checkFileSize, MOST_ARCHIVE_BYTES } from '../../formats/limits';
import { encodeText } from '../../formats/text/encoding';
import { tooLargeToExport, type ByteSource } from '../../jobs/transfer';
import { piecesOf, type LargeFiles } from '../../storage/large-files';

/** The other end of a remote connection, as seen from the player's machine and from the remote one. */
const OTHER_MACHINE = ['vscode-remote', 'vscode-local'];

/**
 * Reads and writes archives. The editor's file API reads and writes only whole files, but it copies them in pieces. So
 * a file on this machine is streamed, one on the other machine goes through a copy here, and any other is held whole.
 */
export class ArchiveFiles {
  constructor(private readonly largeFiles: LargeFiles | undefined) {}

  mostBytesAt(uri: vscode.Uri): number {
    return this.streamsFor(uri) ? Infinity : MOST_ARCHIVE_BYTES;
  }

  async read<T>(uri: vscode.Uri, use: (source: ByteSource) => Promise<T>): Promise<T> {
    const { size } = await vscode.workspace.fs.stat(uri);
    checkFileSize(size, this.mostBytesAt(uri));
    const streams = this.streamsFor(uri);
    if (!streams) return use({ size, pieces: piecesOf(await vscode.workspace.fs.readFile(uri)) });
    if (uri.scheme === 'file') return use({ size, pieces: streams.read(uri.fsPath) });
    return streams.withTemporary(async (path) => {
      await vscode.workspace.fs.copy(uri, vscode.Uri.file(path));
      return use({ size, pieces: streams.read(path) });
    });
  }

  async write(uri: vscode.Uri, pieces: AsyncIterable<string>): Promise<void> {
    const streams = this.streamsFor(uri);
    if (!streams) return writeWhole(uri, pieces);
    if (uri.scheme === 'file') return streams.write(uri.fsPath, pieces);
    return streams.withTemporary(async (path) => {
      await streams.write(path, pieces);
      await copyOver(vscode.Uri.file(path), uri);
    });
  }

  private streamsFor({ scheme }: vscode.Uri): LargeFiles | undefined {
    return scheme === 'file' || OTHER_MACHINE.includes(scheme) ? this.largeFiles : undefined;
  }
}

/** A connection that breaks during the copy leaves the target as it was. */
async function copyOver(source: vscode.Uri, target: vscode.Uri): Promise<void> {
  const beside = target.with({ path: `${target.path}.${freshId()}.tmp` });
  try {
    await vscode.workspace.fs.copy(source, beside);
    await vscode.workspace.fs.rename(beside, target, { overwrite: true });
  } catch (error) {
    await vscode.workspace.fs.delete(beside).then(undefined, () => undefined);
    throw error;
  }
}

async function writeWhole(uri: vscode.Uri, pieces: AsyncIterable<string>): Promise<void> {
  const encoded: Uint8Array[] = [];
  let size = 0;
  for await (const piece of pieces) {
    encoded.push(encodeText(piece));
    size += encoded[encoded.length - 1].length;
    if (size > MOST_ARCHIVE_BYTES) throw tooLargeToExport(MOST_ARCHIVE_BYTES);
  }
  await vscode.workspace.fs.writeFile(uri, new Uint8Array(await new Blob(encoded).arrayBuffer()));
}
