import detectors from 'encoding-japanese/src/encoding-detect.js';

/**
 * A decoder for the text that starts with these bytes: UTF-8, or the UTF-16 that Excel and PowerShell write. The
 * library tells them apart, since the Encoding Standard cannot where the byte-order mark is missing. It sees only the
 * first code unit, so that zeros that pad the end of a UTF-8 file are not taken for UTF-16.
 */
export function textDecoderFor([first, second = first]: Uint8Array): InstanceType<typeof TextDecoder> {
  const unit = [first, second];
  return new TextDecoder(detectors.isUTF16LE(unit) ? 'UTF-16LE' : detectors.isUTF16BE(unit) ? 'UTF-16BE' : 'UTF-8');
}
