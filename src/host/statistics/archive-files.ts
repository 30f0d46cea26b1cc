import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import { checkFileSize, MOST_ARCHIVE_BYTES } from '../../formats/limits';
import { encodeText } from '../../formats/text/encoding';
import type { ByteSource } from '../../jobs/transfer';
import { piecesOf, type LargeFiles } from '../../storage/large-files';

/** Reads and writes archives: in pieces where the file is on this machine, and otherwise whole, up to one limit. */
export class ArchiveFiles {
  constructor(private readonly largeFiles: LargeFiles | undefined) {}

  async read(uri: vscode.Uri): Promise<ByteSource> {
    const { size } = await vscode.workspace.fs.stat(uri);
    const local = this.localFor(uri);
    checkFileSize(size, local ? Infinity : MOST_ARCHIVE_BYTES);
    return { size, pieces: local ? local.read(uri.fsPath) : piecesOf(await vscode.workspace.fs.readFile(uri)) };
  }

  async write(uri: vscode.Uri, pieces: AsyncIterable<string>): Promise<void> {
    const local = this.localFor(uri);
    if (local) return local.write(uri.fsPath, pieces);
    const encoded: Uint8Array[] = [];
    let size = 0;
    for await (const piece of pieces) {
      encoded.push(encodeText(piece));
      size += encoded[encoded.length - 1].length;
      if (size > MOST_ARCHIVE_BYTES) {
        throw new Problem(
          'The games take more than the {0} MB that can be exported to that place.',
          MOST_ARCHIVE_BYTES / 2 ** 20,
        );
      }
    }
    await vscode.workspace.fs.writeFile(uri, new Uint8Array(await new Blob(encoded).arrayBuffer()));
  }

  private localFor(uri: vscode.Uri): LargeFiles | undefined {
    return uri.scheme === 'file' ? this.largeFiles : undefined;
  }
}
