export function download(name: string, data: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([data as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
