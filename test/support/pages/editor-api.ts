/** Messages travel as the editor carries them: as JSON, but for typed arrays. It runs in Node and in the page. */
export function messageCodec() {
  return {
    encode: (message: unknown): string =>
      JSON.stringify(message, (_, value) =>
        ArrayBuffer.isView(value) ? { typedArray: value.constructor.name, items: Array.from(value, String) } : value,
      ),
    decode: (text: string) =>
      JSON.parse(text, (_, value) => (value?.typedArray ? globalThis[value.typedArray].from(value.items) : value)),
  };
}

/** Runs in the page before its own script, and does what the editor's frame around a webview does. */
function install({ encode, decode }: ReturnType<typeof messageCodec>): void {
  const tell = (kind: string, data: unknown) => void window.tellHost(encode({ kind, data }));
  let api: object | undefined = {
    postMessage: (message: unknown) => tell('message', message),
    getState: () => JSON.parse(sessionStorage.state ?? 'null') ?? undefined,
    setState: (state: unknown) => void (sessionStorage.state = JSON.stringify(state)),
  };
  window.acquireVsCodeApi = () => {
    if (!api) throw new Error('The API can be acquired only once.');
    const acquired = api;
    api = undefined;
    return acquired;
  };
  window.tellPage = (text: string) => void dispatchEvent(new MessageEvent('message', { data: decode(text) }));
  addEventListener('keydown', (event) => {
    const { code, shiftKey, altKey, ctrlKey, metaKey, repeat } = event;
    if ((ctrlKey || metaKey) && /^Key[ZYPFS]$/.test(code)) event.preventDefault();
    tell('key', { code, shiftKey, altKey, ctrlKey, metaKey, repeat });
  });
}

export const EDITOR_API_SCRIPT = `(${String(install)})((${String(messageCodec)})());`;
