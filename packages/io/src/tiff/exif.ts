import { startsWith } from '../bytes/bytes.js';
import { FileError } from '../errors.js';
import { type Orientation, orientationOfTag } from '../texels/orientation.js';
import { TiffFile } from './directories.js';

/** What precedes EXIF data in a JPEG, and by mistake in some PNGs. */
export const EXIF_PREFIX = 'Exif\0\0';

/** The orientation in EXIF data, which is a small TIFF. As in viewers, data that cannot be read turns nothing. */
export function exifOrientation(exif: Uint8Array | undefined): Orientation {
  if (!exif) return orientationOfTag(1);
  try {
    const [first] = new TiffFile(exif.subarray(startsWith(exif, EXIF_PREFIX) ? EXIF_PREFIX.length : 0)).directories();
    return orientationOfTag(first?.value('Orientation', 1));
  } catch (error) {
    if (error instanceof FileError) return orientationOfTag(1);
    throw error;
  }
}
