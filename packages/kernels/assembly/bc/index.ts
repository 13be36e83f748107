import { Codec } from '../../src/codes';
import { decodeBc1, decodeBc2, decodeBc3, decodeBc4, decodeBc5 } from './bc1-to-bc5';
import { decodeBc6h } from './bc6h';
import { decodeBc7 } from './bc7';
import { Scalar } from './scalar-block';

/** @inline */
function decodeBlock(codec: i32, block: usize, dst: usize, pitch: usize): void {
  switch (codec) {
    case Codec.Bc1:
      return decodeBc1(block, dst, pitch);
    case Codec.Bc2:
      return decodeBc2(block, dst, pitch);
    case Codec.Bc3:
      return decodeBc3(block, dst, pitch);
    case Codec.Bc4:
      return decodeBc4(block, dst, pitch, Scalar.Unsigned16);
    case Codec.Bc4Signed:
      return decodeBc4(block, dst, pitch, Scalar.Signed16);
    case Codec.Bc5:
      return decodeBc5(block, dst, pitch, Scalar.Unsigned16);
    case Codec.Bc5Signed:
      return decodeBc5(block, dst, pitch, Scalar.Signed16);
    case Codec.Bc6h:
      return decodeBc6h(block, dst, pitch, false);
    case Codec.Bc6hSigned:
      return decodeBc6h(block, dst, pitch, true);
    default:
      return decodeBc7(block, dst, pitch);
  }
}

/**
 * Decodes rows of compressed blocks into whole 4×4 blocks of texels: RGBA bytes, one or two 16-bit integers for BC4 and
 * BC5, or four half floats for BC6H. `srcPitch` is the size of a row of blocks, and `dstPitch` that of a row of texels.
 */
export function decodeBlocks(
  codec: i32,
  src: usize,
  srcPitch: usize,
  dst: usize,
  dstPitch: usize,
  blocksWide: i32,
  blocksHigh: i32,
): void {
  const oneChannel = codec == Codec.Bc4 || codec == Codec.Bc4Signed;
  const halves = codec == Codec.Bc6h || codec == Codec.Bc6hSigned;
  const blockBytes: usize = oneChannel || codec == Codec.Bc1 ? 8 : 16;
  const texelBytes: usize = oneChannel ? 2 : halves ? 8 : 4;
  for (let y: usize = 0; y < <usize>blocksHigh; y++) {
    for (let x: usize = 0; x < <usize>blocksWide; x++) {
      decodeBlock(codec, src + y * srcPitch + x * blockBytes, dst + 4 * (y * dstPitch + x * texelBytes), dstPitch);
    }
  }
}
