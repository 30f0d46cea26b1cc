/** How long a browser may take to follow Ctrl+V with its paste event. */
const PASTE_EVENT_MS = 150;

/** Tells a pasted picture from a pasted text. The host reads a text itself, but its clipboard has no pictures. */
export class Pasting {
  private timer: number | undefined;

  constructor(
    private readonly takePicture: (file: Blob) => void,
    private readonly takeText: () => void,
  ) {
    document.addEventListener('paste', (event) => {
      clearTimeout(this.timer);
      const { clipboardData: data, target } = event;
      const picture = data && pictureIn(data);
      if (!picture && target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (picture) takePicture(picture);
      else takeText();
    });
    document.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    document.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      takePicture(file);
    });
  }

  /** For Ctrl+V. Its paste event needs no permission, so the clipboard is asked only if none comes. */
  expectEvent(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.askClipboard(), PASTE_EVENT_MS);
  }

  async askClipboard(): Promise<void> {
    // Where the browser refuses, the host finds no text and says how else to paste a picture.
    const picture = await clipboardPicture().catch(() => undefined);
    if (picture) this.takePicture(picture);
    else this.takeText();
  }
}

function pictureIn(data: DataTransfer): Blob | undefined {
  return isRows(data.getData('text/plain')) ? undefined : Array.from(data.files).find(({ type }) => isPicture(type));
}

async function clipboardPicture(): Promise<Blob | undefined> {
  const item = (await navigator.clipboard.read()).at(0);
  const type = item?.types.find(isPicture);
  if (!item || !type) return undefined;
  const text = item.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : '';
  return isRows(text) ? undefined : item.getType(type);
}

function isPicture(type: string): boolean {
  return type.startsWith('image/');
}

/** A spreadsheet copies its cells as text and as a picture, and the text is exact. One line is only a picture's name. */
function isRows(text: string): boolean {
  return text.trim().includes('\n');
}
