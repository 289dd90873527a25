/** The groups of touching pixels that are `marked`, each as its pixels' indexes. It clears the marks as it goes. */
export function takeBlobs(marked: Uint8Array, width: number): number[][] {
  const blobs: number[][] = [];
  for (let seed = marked.indexOf(1); seed >= 0; seed = marked.indexOf(1, seed)) {
    const blob: number[] = [];
    const reach = (at: number): void => {
      if (marked[at] !== 1) return;
      marked[at] = 0;
      blob.push(at);
    };
    reach(seed);
    for (const at of blob) {
      if (at % width > 0) reach(at - 1);
      if (at % width < width - 1) reach(at + 1);
      reach(at - width);
      reach(at + width);
    }
    blobs.push(blob);
  }
  return blobs;
}
