// The library's detectors by themselves. Its main module also loads Japanese code tables, which is slow.
declare module 'encoding-japanese/src/encoding-detect.js' {
  const detectors: Record<'isUTF16LE' | 'isUTF16BE', (bytes: number[]) => boolean>;
  export default detectors;
}
