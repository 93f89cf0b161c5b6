/** Many small models travel as one file, which compresses better and takes one request. */

const PLACE_IN_PACK = /^(.+)#(\d+)-(\d+)$/;

/** Fetches each pack once. A packed model's address is its pack's, then `#START-END` in bytes. */
export class ModelPacks {
  private readonly packs = new Map<string, Promise<ArrayBuffer>>();

  /** Null if the address is that of a whole file. */
  bytesAt(address: string): Promise<ArrayBuffer> | null {
    const [, url, start, end] = PLACE_IN_PACK.exec(address) ?? [];
    if (!url) return null;
    const pack = this.packs.get(url) ?? this.download(url);
    this.packs.set(url, pack);
    return pack.then((bytes) => bytes.slice(Number(start), Number(end)));
  }

  private download(url: string): Promise<ArrayBuffer> {
    const download = fetch(url).then((response) => {
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      return response.arrayBuffer();
    });
    download.catch(() => this.packs.delete(url));
    return download;
  }
}
